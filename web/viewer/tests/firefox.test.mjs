// What browsers differ in: layout, focus, keys, history and storage, for a page opened from a file.

import assert from "node:assert/strict";
import { after, afterEach, test } from "node:test";
import { HUGE, MIDDLING, launch } from "./browser.mjs";
import { address, isInView, marked, sentence } from "./page.mjs";

const { explain, visit, open, closePages, close } = await launch("firefox");
after(close);
afterEach(closePages);

test("Firefox plays a hunt by mouse and keys, and goes back", async () => {
  const page = await open(HUGE);
  await page.locator(".meal").nth(300).click();
  await page.keyboard.press("ArrowDown");
  for (const part of [".meal[aria-current='true']", ".water .sea", ".play", ".jump[aria-current='true']"]) {
    assert.ok(await isInView(page, part), part);
  }
  const eaten = await page.textContent(".eaten");
  await page.dblclick(".jump[aria-current='true']");
  assert.equal((await page.textContent(".eaten")).split("+").length, eaten.split("+").length + 1);
  await page.evaluate(() => history.back());
  await page.waitForSelector(`.eaten:has-text("${eaten}")`);
});

test("Firefox keeps the language through a reload, and opens a new page at its own mistake", async () => {
  const out = explain(MIDDLING, { args: ["--mistake", "greedy"] });
  const page = await visit(out);
  await address(page, "#14/16");
  await page.click(".language");
  explain(MIDDLING, { args: ["--mistake", "cumulative-turn"], out });
  await page.reload();
  await address(page, "#14/1");
  assert.match(await sentence(page), /물고기/);
  assert.deepEqual(await marked(page), [10, 13, 14]);
});
