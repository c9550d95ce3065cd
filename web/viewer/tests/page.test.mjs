import assert from "node:assert/strict";
import { after, afterEach, test } from "node:test";
import { HUGE, MIDDLING, SMALL, explain, launch } from "./browser.mjs";

const { open, openVerdict, close, problems } = await launch();
after(close);
afterEach(() => assert.deepEqual(problems.splice(0), [], "console output or requests"));

const sentence = (page) => page.textContent("#sentence");
const address = (page, fragment) => page.waitForURL((url) => url.hash === fragment, { timeout: 5000 });

/** The sea as drawn, from the creatures' labels: one string for each cell. */
async function drawn(page) {
  const labels = await page.$$eval(".creature:not(.gone)", (nodes) => nodes.map((node) => node.ariaLabel));
  const cells = Array(16).fill("·");
  for (const label of labels) {
    const [, name, row, col, arrow] = label.match(/^(.+) \((\d),(\d)\) (.)/);
    cells[4 * row + Number(col)] = (name === "the shark" ? "S" : name) + arrow;
  }
  return cells;
}

test("every sea of a hunt is the one the terminal shows", async () => {
  const page = await open(MIDDLING);
  const rows = explain(MIDDLING, "--lang", "en").match(/│.*│/g);
  for (let meal = 0; meal < rows.length / 4; meal++) {
    const afterMoves = rows.slice(4 * meal, 4 * meal + 4).map((row) => row.split("│")[3]);
    await page.click("#next-meal");
    assert.deepEqual(await drawn(page), afterMoves.join("").match(/·|(?:S|\d+)./g));
  }
  assert.match(await sentence(page), /The hunt ends at 43\./);
});

test("steps go by fish, forwards and back, each with its sentence", async () => {
  const page = await open(MIDDLING);
  const start = await drawn(page);
  await page.click("#next-step");
  assert.match(await sentence(page), /eats fish 14 at \(0,0\)/);
  await page.keyboard.press("ArrowRight");
  assert.match(await sentence(page), /Fish 1 at \(3,1\) .* blocked by the wall, and turns 90° .* swaps with fish 12/);
  await address(page, "#14/1");
  await page.keyboard.press("ArrowLeft");
  await page.click("#previous-step");
  assert.deepEqual(await drawn(page), start);
  await page.fill("#slider", "3");
  await address(page, "#14/2");
});

test("it plays to the end and stops, and pauses on Space", async () => {
  const page = await open(SMALL, { fragment: "#2-1-15/11" });
  await page.selectOption("#speed", "4");
  await page.click("#play");
  await page.waitForSelector("#sentence:has-text('ends at 18')");
  assert.equal(await page.getAttribute("#play", "aria-label"), "Play");
  await page.click("#sentence");
  for (const label of ["Pause", "Play"]) {
    await page.keyboard.press("Space");
    assert.equal(await page.getAttribute("#play", "aria-label"), label);
  }
});

test("clicking a fish in reach plays the shark and shows the cost", async () => {
  const page = await open(SMALL, { fragment: "#2" });
  await page.click("[data-offer='7']");
  assert.equal(await page.textContent("#eaten"), "2 + 7 = 9");
  assert.equal(await page.textContent("#cost"), "It can end at 9 at most, 9 below the best.");
});

test("the tree and the up and down keys choose a branch", async () => {
  const page = await open(SMALL);
  await page.click("#tree button:text-is('4')");
  await address(page, "#2-4/15");
  await page.keyboard.press("ArrowUp");
  assert.match(await page.textContent(".jump[aria-current='true']"), /^7 at/);
  await page.keyboard.press("ArrowUp");
  await page.keyboard.press("Shift+ArrowRight");
  await address(page, "#2-1/15");
});

test("the keyboard alone can take a jump and list the keys", async () => {
  const page = await open(SMALL, { fragment: "#2" });
  while (!(await page.$(".jump:focus"))) await page.keyboard.press("Tab");
  await page.keyboard.press("Enter");
  await address(page, "#2-4/0");
  await page.keyboard.press("?");
  assert.ok(await page.isVisible("dialog :text('Choose a branch')"));
  await page.keyboard.press("Escape");
  assert.ok(await page.isHidden("dialog"));
});

test("one click sets greedy against best where they part", async () => {
  const page = await open(SMALL);
  await page.click("#compare");
  await address(page, "#2/16");
  assert.match(await page.textContent("#comparison"), /Fish 7 is the biggest .* ends at 9\. Fish 1 leads on to 18/);
});

test("it opens in the language asked for, switches, and fills every placeholder", async () => {
  const page = await open(SMALL, { lang: "ko", args: ["--path", "2,7"] });
  assert.match(await sentence(page), /사냥은 9점으로 끝납니다/);
  await page.click("#language");
  assert.equal(await page.getAttribute("html", "lang"), "en");
  assert.match(await sentence(page), /The hunt ends at 9/);
  assert.doesNotMatch(await page.innerHTML("main"), /undefined|\{\w+\}/);
});

test("a mistake's page opens where it parts from the rules, and leads back there", async () => {
  const page = await open(MIDDLING, { args: ["--mistake", "cumulative-turn"] });
  await address(page, "#14/1");
  assert.deepEqual(await page.locator("#finding mark").allTextContents(), ["1↗", "11↗", "12↙"]);
  await page.click("#next-meal");
  await page.click("#finding button");
  await address(page, "#14/1");
});

test("a verdict's page holds the diagnosis in both languages", async () => {
  const page = await openVerdict("greedy");
  assert.match(await page.textContent("#finding"), /\(greedy\).*matches your program on (\d+) of \1 boards/);
  await page.click("#language");
  assert.match(await page.textContent("#finding h2"), /가장 큰 물고기/);
});

test("a broken address opens as much of it as exists", async () => {
  await address(await open(SMALL, { fragment: "#2-1-99/x" }), "#2-1/15");
  await address(await open(SMALL, { fragment: "#%zz" }), "#start");
});

test("a file name stays text", async () => {
  const name = `<!--<script><img src=x onerror=alert(1)>"DATA"$&.txt`;
  assert.equal(await (await open(SMALL, { name })).textContent("#name"), name);
});

test("the largest tree fits a phone, in the dark, without motion", async () => {
  const phone = { viewport: { width: 360, height: 740 }, colorScheme: "dark", reducedMotion: "reduce" };
  const page = await open(HUGE, phone);
  await page.waitForSelector("body.ready");
  const style = (selector, name) => page.$eval(selector, (node, name) => getComputedStyle(node)[name], name);
  assert.equal(await page.locator("#tree button").count(), 339);
  assert.equal(await page.evaluate(() => document.documentElement.scrollWidth), 360);
  assert.equal(await style(".fish", "transitionDuration"), "0s");
  const dark = await style("body", "backgroundColor");
  await page.click("#theme");
  assert.notEqual(await style("body", "backgroundColor"), dark);
});
