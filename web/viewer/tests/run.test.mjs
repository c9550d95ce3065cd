// Stepping through the learner's own run.

import assert from "node:assert/strict";
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { after, afterEach, test } from "node:test";
import { ROOT, SIDEWAYS, UPRIGHT, launch } from "./browser.mjs";
import { address, control, drawn, isInView, marked, sentence, texts } from "./page.mjs";

/** `turn` is how many eighths a fish turns at a time, and `reach` is where the shark's loop stops. */
const program = ({ turn = 1, reach = 4 }) =>
  [
    "# </script><b>청소년 상어</b> \u202e",
    `# ${"긴 줄 ".repeat(200)}`,
    "dr = [-1, -1, 0, 1, 1, 1, 0, -1]",
    "dc = [0, -1, -1, -1, 0, 1, 1, 1]",
    "def 이동(맵, 상어):",
    "\tfor n in range(1, 17):",
    "\t\tfor r, c in [(r, c) for r in range(4) for c in range(4) if 맵[r][c][0] == n]:",
    "\t\t\tfor k in range(8):",
    `\t\t\t\td = (맵[r][c][1] + k * ${turn}) % 8`,
    "\t\t\t\ty, x = r + dr[d], c + dc[d]",
    "\t\t\t\tif 0 <= y < 4 and 0 <= x < 4 and (y, x) != 상어:",
    "\t\t\t\t\t물고기 = (n, d)",
    "\t\t\t\t\t맵[r][c] = 맵[y][x]",
    "\t\t\t\t\t맵[y][x] = 물고기",
    "\t\t\t\t\tbreak",
    ...Array(40).fill(""),
    "def 탐색(맵, r, c):",
    "\t맵 = [줄[:] for 줄 in 맵]",
    "\tn, d = 맵[r][c]",
    "\t맵[r][c] = (0, 0)",
    "\t이동(맵, (r, c))",
    `\t칸 = [(r + dr[d] * k, c + dc[d] * k) for k in range(1, ${reach})]`,
    "\treturn n + max([탐색(맵, y, x) for y, x in 칸 if 0 <= y < 4 and 0 <= x < 4 and 맵[y][x][0]], default=0)",
    "입력 = [list(map(int, input().split())) for _ in range(4)]",
    "print(탐색([[(줄[2 * c], 줄[2 * c + 1] - 1) for c in range(4)] for 줄 in 입력], 0, 0))",
  ].join("\r\n");

const { folder, judge, visit, closePages, close } = await launch();
after(close);
afterEach(closePages);

function pageOf(source) {
  writeFileSync(join(folder, "풀이.py"), source);
  return judge(["--budget", "2", "--hint", "풀이.py"]).out;
}

const source = program({ turn: 3 });
const turnsTooFar = pageOf(source);
const CURRENT = ".listing [aria-current]";

test("it opens at the first difference, with the line marked and the cells that differ", async () => {
  const page = await visit(turnsTooFar);
  // Only two lines write to the grid as fish move.
  const [, line] = (await sentence(page)).match(/^Line (13|14) .*This is the first difference/);
  assert.equal(await page.getAttribute(CURRENT, "data-line"), line);
  assert.ok(await isInView(page, CURRENT));
  const [theirs, right] = [await drawn(page, ".theirs"), await drawn(page, ".right")];
  const differing = [...right.keys()].filter((cell) => theirs[cell] !== right[cell] && !right[cell].startsWith("S"));
  assert.notDeepEqual(differing, []);
  assert.deepEqual([await marked(page, ".theirs"), await marked(page, ".right")], [differing, differing]);
});

test("a wrong move that shows in no grid is the last step, and no step has another line's variables", async () => {
  const page = await visit(judge(["--hint", join(ROOT, "examples/wrong/one_slip.py")]).out);
  const [, fish] = (await page.textContent(".story")).match(/, fish (\d+) in \(\d,\d\) swaps/);
  assert.match(await sentence(page), new RegExp(`step (\\d+) of \\1\\).* fish ${fish} has just moved`));
  for (const key of ["End", "ArrowLeft"]) {
    await page.keyboard.press(key);
    const names = (await texts(page, ".values code")).map((value) => value.split(" ")[0]);
    const inLine = new Set((await page.textContent(CURRENT)).match(/\w+/g));
    assert.deepEqual(
      names,
      [...inLine].filter((name) => names.includes(name)),
    );
    assert.equal(names.length > 0, key !== "End");
  }
});

test("it steps from the first meal, keeps its place in the address, and jumps back to the difference", async () => {
  const page = await visit(turnsTooFar);
  const opening = await sentence(page);
  await control(page, "To the start").click();
  assert.match(await sentence(page), /the shark has just eaten/);
  assert.deepEqual(await drawn(page, ".theirs"), await drawn(page, ".right"));
  assert.deepEqual(await marked(page, ".theirs"), []);
  assert.ok(await isInView(page, CURRENT));
  await page.keyboard.press("ArrowRight");
  await address(page, "#run/2");
  await page.reload();
  assert.equal(await page.getAttribute(CURRENT, "data-line"), "13");
  await page.click(".first-difference");
  assert.equal(await sentence(page), opening);
});

test("the source is text, with its numbers, its tabs and its long line as they are", async () => {
  const page = await visit(turnsTooFar);
  const lines = source.replace("\u202e", "\\u{202e}").split("\r\n");
  assert.deepEqual(
    await texts(page, ".listing div"),
    lines.map((line) => `${line}\n`),
  );
  const boxes = await page.locator(".listing div").evaluateAll((rows) =>
    rows.map((row) => {
      const range = new Range();
      const tabs = row.textContent.match(/^\t*/)[0].length;
      range.setStart(row.firstChild, tabs);
      range.setEnd(row.firstChild, tabs + 1);
      return { tabs, left: range.getBoundingClientRect().left, height: row.offsetHeight };
    }),
  );
  assert.equal(new Set(boxes.map(({ height }) => height)).size, 1);
  const tab = boxes[5].left - boxes[4].left;
  assert.ok(tab > 20);
  for (const { tabs, left } of boxes.slice(0, 15)) assert.ok(Math.abs(left - boxes[0].left - tabs * tab) < 1);
});

test("the other tab has the right hunt, marked at the same moment", async () => {
  const page = await visit(turnsTooFar);
  const cells = await marked(page, ".theirs");
  await page.click(".tabs :text('The right hunt')");
  assert.deepEqual(await marked(page), cells);
  await page.goBack();
  assert.ok(await page.isVisible(".listing"));
});

test("a jump that is never tried shows in no grid, and so opens on the hunt", async () => {
  const page = await visit(pageOf(program({ reach: 2 })));
  assert.match(await page.textContent(".faults text"), /never tried/);
  assert.equal(await page.locator(".meal.skipped:visible").count(), 1);
  await page.click(".tabs :text('Your run')");
  assert.ok(await page.isVisible(CURRENT));
  assert.match(await sentence(page), /The first difference comes after this/);
});

test("a move that is left out opens at the step before, and blames no line", async () => {
  const page = await visit(pageOf(program({}).replace("range(1, 17)", "range(1, 16)")));
  assert.match(await sentence(page), /fish 15 has just moved\. The first difference comes after this/);
});

test("a crash opens at the line that the report names", async () => {
  const page = await visit(
    pageOf(program({}).replace("\tfor n in", "\tassert sum(칸[0] == 0 for 줄 in 맵 for 칸 in 줄) < 3\r\n\tfor n in")),
  );
  assert.match(await sentence(page), /^Line 6 .*This is the first difference/);
});

for (const [name, phone] of Object.entries({ upright: UPRIGHT, "on its side": SIDEWAYS })) {
  test(`on a phone ${name}, both seas and the line are in view together`, async () => {
    const page = await visit(turnsTooFar, phone);
    assert.equal(await page.evaluate(() => document.documentElement.scrollWidth), phone.viewport.width);
    await page.tap(".show-fault");
    await control(page, "Back one step").tap();
    for (const part of [".theirs .sea", ".right .sea", CURRENT]) assert.ok(await isInView(page, part), part);
  });
}
