// The page as a file in a browser: its address, language and theme, and small screens.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { after, afterEach, test } from "node:test";
import { HUGE, MIDDLING, SIDEWAYS, SMALL, UPRIGHT, launch } from "./browser.mjs";
import { address, control, isInView, sentence, style } from "./page.mjs";

/** In CSS pixels, from WCAG's enhanced target size. */
const FINGER = 44;

const { explain, visit, open, closePages, close } = await launch();
after(close);
afterEach(closePages);

test("it opens in the language asked for, switches, and fills every blank", async () => {
  const page = await open(SMALL, { lang: "ko", args: ["--path", "2,7"], locale: "en-US" });
  assert.match(await sentence(page), /9점으로 끝납니다/);
  await page.click(".language");
  assert.equal(await page.getAttribute("html", "lang"), "en");
  assert.match(await sentence(page), /The hunt ends at 9/);
  assert.doesNotMatch(await page.innerHTML(".viewer"), /undefined|\{\w+\}|[가-힣]/);
});

test("with no language asked for it follows the browser's", async () => {
  const file = explain(SMALL, { lang: null });
  for (const [locale, title] of [
    ["ko-KR", "청소년 상어"],
    ["de-DE", "Teenage Shark"],
  ]) {
    assert.equal(await (await visit(file, { locale })).textContent("h1"), title);
  }
});

test("a reload keeps the language, the theme and the step", async () => {
  const page = await open(SMALL, { fragment: "#2/3", colorScheme: "light" });
  const light = await style(page, ".card", "backgroundColor");
  await page.click(".theme");
  await page.keyboard.press("l");
  const chosen = [await sentence(page), await style(page, ".card", "backgroundColor")];
  assert.match(chosen[0], /[가-힣]/);
  assert.notEqual(chosen[1], light);
  await page.reload();
  assert.deepEqual([await sentence(page), await style(page, ".card", "backgroundColor")], chosen);
});

test("Back goes to the last step of the previous branch", async () => {
  const page = await open(SMALL, { fragment: "#2" });
  await page.click("[data-offer='7']");
  await page.keyboard.press("ArrowRight");
  await page.click(".meal:text-is('4')");
  await page.goBack();
  await address(page, "#2-7/1");
  assert.equal(await page.textContent(".eaten"), "2 + 7 = 9");
  await page.goBack();
  await address(page, "#2/16");
  await page.goForward();
  await address(page, "#2-7/1");
});

test("a page written again opens at its own mistake, whatever address the last one left", async () => {
  const out = explain(MIDDLING, { args: ["--mistake", "greedy"] });
  const page = await visit(out);
  await control(page, "To the start").click();
  await address(page, "#start");
  explain(MIDDLING, { args: ["--mistake", "cumulative-turn"], out });
  await page.reload();
  await address(page, "#14/1");
});

test("a broken address opens as much of it as exists", async () => {
  const page = await open(SMALL, { fragment: "#2-1-99/x" });
  await address(page, "#2-1/15");
  for (const fragment of ["#%zz", "#run/3"]) {
    await page.evaluate((hash) => (location.hash = hash), fragment);
    await address(page, "#start");
  }
});

test("a file name stays text", async () => {
  const name = `<!--<script><img src=x onerror=alert(1)>"CONTENTS"$&.txt`;
  assert.equal(await (await open(SMALL, { name })).textContent("#name"), name);
});

test("the colours follow the system, with nothing that older phones lack", async () => {
  const file = explain(SMALL);
  assert.doesNotMatch(readFileSync(file, "utf8"), /light-dark\(|color-mix\(/);
  const page = await visit(file, { colorScheme: "dark" });
  assert.equal(await style(page, "body", "backgroundColor"), "rgb(9, 20, 31)");
  await page.emulateMedia({ colorScheme: "light" });
  await page.waitForSelector("html[data-theme='light']");
  assert.equal(await style(page, "body", "backgroundColor"), "rgb(241, 246, 250)");
});

test("fish glide, unless the system asks for no motion", async () => {
  const page = await open(SMALL, { reducedMotion: "reduce" });
  assert.equal(await style(page, ".fish", "transitionDuration"), "0s");
  await page.emulateMedia({ reducedMotion: "no-preference" });
  assert.match(await style(page, ".fish", "transitionDuration"), /^0\.36s/);
});

for (const [name, phone] of Object.entries({ upright: UPRIGHT, "on its side": SIDEWAYS })) {
  test(`on a phone ${name} the sea stays in view, and every target fits a finger`, async () => {
    const page = await open(HUGE, phone);
    assert.equal(await page.locator(".meal").count(), 339);
    assert.equal(await page.evaluate(() => document.documentElement.scrollWidth), phone.viewport.width);
    for (const target of [".compare", ".hunt.worse", ".jump >> nth=0", ".meal >> nth=200"]) {
      await page.tap(target);
      assert.ok(await isInView(page, ".water .sea"), target);
    }
    const sizes = await page
      .locator(":is(button, select, input):visible")
      .evaluateAll((nodes) => nodes.map((node) => [node.className, Math.min(node.offsetWidth, node.offsetHeight)]));
    assert.deepEqual(
      sizes.filter(([, size]) => size < FINGER),
      [],
    );
  });
}
