// What browsers differ in: layout, focus, keys, history and storage, for a page opened from a file.
// Playwright cannot drive Firefox ESR, and Puppeteer can. Its `>>>` looks into shadow roots.

import assert from "node:assert/strict";
import { after, test } from "node:test";
import { pathToFileURL } from "node:url";
import puppeteer from "puppeteer-core";
import { HUGE, MIDDLING, executable, writer } from "../browser.mjs";
import { isInView } from "../page.mjs";

const browser = await puppeteer.launch({
  browser: "firefox",
  executablePath: executable("FIREFOX", "firefox-esr"),
  defaultViewport: { width: 1280, height: 760 },
  timeout: 0,
});
const { explain, remove } = writer();
after(() => browser.close().finally(remove));

const text = (page, selector) => page.$eval(`>>> ${selector}`, (node) => node.textContent);
const address = (page, fragment) => page.waitForFunction((hash) => location.hash === hash, {}, fragment);

async function visit(file) {
  const page = await browser.newPage();
  await page.goto(pathToFileURL(file).href);
  return page;
}

test("Firefox plays a hunt by mouse and keys, and goes back", async () => {
  const page = await visit(explain(HUGE));
  await (await page.$$(">>> .meal"))[300].click();
  await page.keyboard.press("ArrowDown");
  for (const part of [".meal[aria-current='true']", ".sea", ".play", ".jump[aria-current='true']"]) {
    assert.ok(await isInView(page, `>>> ${part}`), part);
  }
  const meals = async () => (await text(page, ".eaten")).split("+").length;
  const before = await meals();
  await page.click(">>> .jump[aria-current='true']", { count: 2 });
  assert.equal(await meals(), before + 1);
  await page.evaluate(() => new Promise((done) => (addEventListener("popstate", () => done()), history.back())));
  assert.equal(await meals(), before);
});

test("Firefox keeps the language through a reload, and opens a new page at its own mistake", async () => {
  const out = explain(MIDDLING, { args: ["--mistake", "greedy"] });
  const page = await visit(out);
  await address(page, "#14/16");
  await page.click(".language");
  explain(MIDDLING, { args: ["--mistake", "cumulative-turn"], out });
  await page.reload();
  await address(page, "#14/1");
  assert.match(await text(page, ".sentence"), /물고기/);
  assert.equal((await page.$$(">>> .wrong")).length, 3);
});
