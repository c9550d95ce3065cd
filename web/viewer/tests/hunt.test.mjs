// Playing a hunt: the sea, the jumps, the tree and the comparison.

import assert from "node:assert/strict";
import { after, afterEach, test } from "node:test";
import { HUGE, MIDDLING, SMALL, launch, shark } from "./browser.mjs";
import { address, control, drawn, isInView, sentence, texts } from "./page.mjs";

/** Greedy's first jump could still lead to 58, and it goes on to end at 31. */
const GREEDY = "5 6 15 2 9 8 1 1/2 1 7 8 12 1 16 6/3 4 13 3 8 5 11 4/6 5 4 2 14 4 10 5";
/** Greedy leaves the best hunt by a jump that ties, and only later loses. */
const TIED = "6 6 10 2 11 6 8 5/14 5 12 6 3 7 16 1/13 5 7 4 5 3 4 7/1 6 15 3 2 8 9 5";
/** There are choices, and the biggest fish is right each time. */
const LUCKY = "9 6 3 7 7 1 14 5/13 6 2 6 15 7 11 2/16 2 6 8 1 5 4 2/5 6 12 7 10 7 8 6";

const { open, closePages, close } = await launch();
after(close);
afterEach(closePages);

test("every sea of a hunt is the one the terminal shows", async () => {
  const page = await open(MIDDLING);
  const rows = shark(["explain", "--lang", "en"], MIDDLING).match(/│.*│/g);
  for (let meal = 0; meal < rows.length / 4; meal++) {
    const afterMoves = rows.slice(4 * meal, 4 * meal + 4).map((row) => row.split("│")[3]);
    await control(page, "Forward one meal").click();
    assert.deepEqual(await drawn(page), afterMoves.join("").match(/·|(?:S|\d+)./g));
  }
  assert.match(await sentence(page), /The hunt ends at 43\./);
});

test("steps go by fish, forwards and back, each with its sentence", async () => {
  const page = await open(MIDDLING);
  const start = await drawn(page);
  await control(page, "Forward one step").click();
  assert.match(await sentence(page), /eats fish 14 at \(0,0\)/);
  await page.keyboard.press("ArrowRight");
  assert.match(await sentence(page), /Fish 1 at \(3,1\) .* blocked by the wall, and turns 90° .* swaps with fish 12/);
  await address(page, "#14/1");
  await page.keyboard.press("ArrowLeft");
  await control(page, "Back one step").click();
  assert.deepEqual(await drawn(page), start);
  await page.fill(".slider", "3");
  await address(page, "#14/2");
});

test("it plays to the end and stops, and pauses on Space", async () => {
  const page = await open(SMALL, { fragment: "#2-1-15/11" });
  await page.selectOption(".speed", "4");
  await page.click(".play");
  await page.waitForSelector(".sentence:has-text('ends at 18')");
  assert.equal(await page.getAttribute(".play", "aria-label"), "Play");
  await page.click(".sentence");
  for (const label of ["Pause", "Play"]) {
    await page.keyboard.press("Space");
    assert.equal(await page.getAttribute(".play", "aria-label"), label);
  }
});

test("clicking a fish in reach plays the shark and shows the cost", async () => {
  const page = await open(SMALL, { fragment: "#2" });
  await page.click("[data-offer='7']");
  assert.equal(await page.textContent(".eaten"), "2 + 7 = 9");
  assert.equal(await page.textContent(".cost span"), "It can end at 9 at most, 9 below the best.");
});

test("the tree and the up and down keys choose a branch", async () => {
  const page = await open(SMALL);
  await page.click(".tree button:text-is('4')");
  await address(page, "#2-4/15");
  await page.keyboard.press("ArrowUp");
  assert.match(await page.textContent(".jump[aria-current='true']"), /^7 at/);
  await page.keyboard.press("ArrowUp");
  await page.keyboard.press("Shift+ArrowRight");
  await address(page, "#2-1/15");
});

test("the current meal of a large tree stays in view", async () => {
  const page = await open(HUGE);
  const current = ".meal[aria-current='true']";
  await page.locator(".meal").nth(300).click();
  for (const key of ["ArrowLeft", "Shift+ArrowLeft", "ArrowDown", "End", "Home", "End"]) {
    assert.ok(await isInView(page, current), `before ${key}`);
    await page.keyboard.press(key);
  }
  await page.waitForURL(/#16(-\d+){10,}/);
  await page.reload();
  assert.ok(await isInView(page, current));
});

test("a board with no choice is not called luck", async () => {
  for (const [board, said] of [
    [shark(["gen", "--score", "1"]), /no choice/],
    [LUCKY, /luck/],
  ]) {
    const page = await open(board);
    await page.click(".compare");
    assert.match(await page.textContent(".comparison"), said);
  }
});

test("the comparison gives the fork's own figure, then where greedy goes on to, and closes", async () => {
  const page = await open(GREEDY);
  await page.click(".compare");
  await address(page, "#5/16");
  assert.match(await page.textContent(".jump:has-text('biggest')"), /^10 at.*58/);
  assert.match(
    await page.textContent(".comparison"),
    /eats 5, fish 10 .* leads to 58 at most\. Fish 6 leads to 66\. .* takes fish 10, .* ends at 31\./,
  );
  await page.click(".compare");
  assert.ok(await page.isHidden(".comparison"));
});

test("the comparison blames no jump that loses nothing", async () => {
  const page = await open(TIED);
  await page.keyboard.press("g");
  assert.match(await page.textContent(".comparison"), /fish 8 is the biggest .* 43 at most\. Fish 4 leads to 50/);
  assert.match(await page.textContent(".jump:has-text('biggest')"), /^8 at.*loses 7$/);
});

test("until the fish have moved, the jumps say that they come later", async () => {
  const page = await open(SMALL, { fragment: "#2/15" });
  assert.equal(await page.textContent(".jumps-heading"), "Jumps once all the fish have moved");
  await page.keyboard.press("ArrowRight");
  assert.equal(await page.textContent(".jumps-heading"), "Jumps, and their best totals");
});

test("a worse hunt has no starred jump, and two ways back to the best", async () => {
  const page = await open(GREEDY, { fragment: "#5-10" });
  assert.deepEqual(await texts(page, ".jump:visible em"), ["loses 35", "best from here", "loses 27"]);
  assert.deepEqual(await texts(page, ".offer text"), ["≤ 23", "≤ 58", "≤ 31"]);
  await page.click(".back-to-best");
  await address(page, "#5/16");
  assert.match(await page.textContent(".jump[aria-current='true']"), /^6 at.*★ best$/);
  assert.ok(await page.isHidden(".back-to-best"));

  await page.click(".jump:has-text('10 at')");
  await control(page, "To the start").click();
  await control(page, "To the end").click();
  assert.match(await sentence(page), /ends at 66/);
});

test("a double click on a jump is one meal", async () => {
  const page = await open(MIDDLING, { fragment: "#14" });
  await page.dblclick(".jump:has-text('8 at')");
  assert.equal(await page.textContent(".eaten"), "14 + 8 = 22");
});

test("a slow click on a jump during playback is one meal", async () => {
  const page = await open(MIDDLING, { fragment: "#14/0" });
  await page.clock.install();
  await page.hover(".jump:has-text('9 at')");
  await page.keyboard.press("Space");
  await page.mouse.down();
  await page.clock.runFor(30_000);
  await page.mouse.up();
  assert.equal(await page.textContent(".eaten"), "14 + 9 = 23");
});

test("the focus and the highlight agree, to the end of a hunt", async () => {
  const page = await open(SMALL, { fragment: "#2" });
  while (!(await page.$(".jump:focus"))) await page.keyboard.press("Tab");
  await page.keyboard.press("ArrowDown");
  assert.match(await page.textContent(".jump:focus[aria-current='true']"), /^7 at/);
  await page.keyboard.press("Enter");
  await address(page, "#2-7/0");
  assert.ok(await page.$(".jumps :focus"));
  for (const key of ["ArrowUp", "Enter", "Enter"]) await page.keyboard.press(key);
  await address(page, "#2-1-15/0");
  assert.ok(await page.$(".jumps :focus"));
});

test("the keys are listed", async () => {
  const page = await open(SMALL);
  await page.keyboard.press("?");
  assert.ok(await page.isVisible("dialog :text('Choose a branch')"));
  await page.keyboard.press("Escape");
  assert.ok(await page.isHidden("dialog"));
});
