// The pages of a mistake and of a verdict.

import assert from "node:assert/strict";
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { after, afterEach, test } from "node:test";
import { MIDDLING, ROOT, SHARK, SMALL, UPRIGHT, launch } from "./browser.mjs";
import { address, control, isInView, marked, sentence, texts } from "./page.mjs";

const { folder, judge, visit, open, closePages, close } = await launch();
after(close);
afterEach(closePages);

const mistaken = (board, mistake, options = {}) => open(board, { args: ["--mistake", mistake], ...options });

async function assertSaysAll(page, terminal) {
  const wordsOf = (text) => text.match(/\p{L}+/gu);
  const shown = new Set(wordsOf(await page.innerText(".story")));
  assert.deepEqual(
    wordsOf(terminal).filter((word) => !shown.has(word)),
    [],
  );
}

test("a wrong move is shown as the mistake makes it, and the button leads back there", async () => {
  const page = await mistaken(MIDDLING, "cumulative-turn");
  await address(page, "#14/1");
  assert.match(await sentence(page), /By the rules: Fish 1 .* With the mistake: fish 1 is at \(2,2\) facing ↗/);
  assert.deepEqual(
    (await texts(page, ".faults text")).map((tag) => tag.slice(0, 4)),
    ["✗ 1↗", "✗ 11", "✗ 12"],
  );
  await control(page, "Forward one meal").click();
  assert.deepEqual(await marked(page), []);
  await page.click(".show-fault");
  assert.deepEqual(await marked(page), [10, 13, 14]);
});

test("an eaten fish that swims is the one described and marked", async () => {
  const page = await mistaken(MIDDLING, "eaten-fish-swims");
  await address(page, "#14/13");
  assert.match(await sentence(page), /fish 14 has been eaten, yet takes its turn and moves to \(0,1\)/);
  assert.doesNotMatch(await page.textContent(".story"), /[Ff]ish 15/);
  assert.deepEqual(await texts(page, ".faults text"), ["✗ 9←", "✗ 14→"]);
  assert.deepEqual(await texts(page, ".meal.fault"), ["★14"]);
});

test("a jump that is never tried is marked on the sea, in the list and in the tree", async () => {
  const page = await mistaken(SMALL, "greedy");
  assert.deepEqual(await marked(page), [2]);
  assert.match(await page.textContent(".jump:has-text('never tried')"), /^1 at/);
  assert.deepEqual(await texts(page, ".meal.skipped"), ["★1"]);
});

test("a path beside a mistake opens at the path's end, and says what the mistake does on it", async () => {
  const page = await open(SMALL, { args: ["--mistake", "greedy", "--path", "2,4"] });
  await address(page, "#2-4/15");
  assert.match(await page.textContent(".story"), /On your path.* never from there to \(0,1\)/);
  await page.click(".show-fault");
  await address(page, "#2/16/2-4");
});

test("on a phone, the button brings the sea into view", async () => {
  const page = await mistaken(MIDDLING, "cumulative-turn", UPRIGHT);
  assert.ok(await isInView(page, ".show-fault"));
  await page.tap(".show-fault");
  assert.ok(await isInView(page, ".water .sea"));
});

test("a verdict's page says all that the terminal does, and its board can be copied", async () => {
  const { out, terminal } = judge(["--", SHARK, "solve", "--mistake", "shared-fish"]);
  const page = await visit(out, { permissions: ["clipboard-read", "clipboard-write"] });
  await assertSaysAll(page, terminal);
  assert.doesNotMatch(await page.innerText(".story"), /`/);
  assert.ok(await page.isVisible(".story .change .added"));

  await page.click(".board .copy");
  await page.waitForSelector(".copy:text('Copied')");
  const board = await page.evaluate(() => navigator.clipboard.readText());
  assert.equal(board.match(/\d+/g).length, 32);
  assert.ok(terminal.includes(board));
});

test("a page has the stages with their marks, and the steps in order, in both languages", async () => {
  const { out, terminal } = judge([join(ROOT, "examples/wrong/several_faults.py")]);
  const page = await visit(out);
  await assertSaysAll(page, terminal);
  for (const stages of [/^input ✓,fish moves ✗,jumps ✗,/, /^입력 ✓,물고기 이동 ✗,상어 이동 ✗,/]) {
    assert.match((await texts(page, ".story .row:first-child span")).join(), stages);
    const steps = ".story section:has(.change)";
    assert.match((await texts(page, `${steps} h3`)).join("\n"), /^1\. .+\n2\. .+\n3\. .+$/);
    assert.match(
      (await texts(page, `${steps} .added code`)).join("\n"),
      /^.*range\(1, 17\):\n *continue\n.*max\(answer, total\)$/,
    );
    await page.click(".language");
  }
});

test("a crash's page has its output and traceback as text, in both languages", async () => {
  writeFileSync(join(folder, "crash.py"), 'print("<b>bold</b> words")\nraise ValueError("</script><img src=x>")\n');
  const [english, korean] = ["en", "ko"].map((lang) => judge(["--budget", "0", "crash.py"], { lang }));
  const page = await visit(english.out);
  await assertSaysAll(page, english.terminal);
  assert.match(await page.innerText(".story"), /<b>bold<\/b>/);
  assert.match(await page.innerText(".story"), /ValueError: <\/script><img src=x>/);
  await page.click(".language");
  await assertSaysAll(page, korean.terminal);
});

test("a long output is whole behind a fold", async () => {
  writeFileSync(join(folder, "long.py"), 'for line in range(99): print("line", line)\n');
  const page = await visit(judge(["--budget", "0", "long.py"]).out);
  assert.doesNotMatch(await page.innerText(".story"), /line 50/);
  await page.click(".story summary");
  assert.match(await page.innerText(".story"), /line 50/);
});

test("a mistake's page says what it does to the fish whose turn it is, and why that is wrong", async () => {
  const page = await mistaken(MIDDLING, "last-fish-skipped");
  assert.match(await sentence(page), /fish 16 neither turns nor moves\. Its loop over the fish stops at 15/);
  assert.match(await page.textContent(".story"), /Why it is wrong/);
});

test("printed grids lead to the move that the report blames", async () => {
  // As a command it has no source to watch, so its grids are all that there is to go by.
  const { out, terminal } = judge(["--budget", "2", "--", "python3", join(ROOT, "examples/wrong/debug_prints.py")]);
  const [, fish] = terminal.match(/By\s+the\s+rules:\s+Fish\s+(\d+)/);
  const page = await visit(out);
  await control(page, "To the end").click();
  await page.click(".show-fault");
  assert.match(await sentence(page), new RegExp(`By the rules: Fish ${fish} at`));
  await page.keyboard.press("ArrowLeft");
  const before = Number((await sentence(page)).match(/Fish (\d+) at/)?.[1] ?? 0);
  await page.keyboard.press("ArrowRight");
  await page.keyboard.press("ArrowRight");
  const next = Number((await sentence(page)).match(/Fish (\d+) at/)?.[1] ?? 17);
  assert.ok(before < fish && fish < next, `${before} < ${fish} < ${next}`);
});
