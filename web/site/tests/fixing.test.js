// Working with a report: its lines, its fix, and hints only.

import assert from "node:assert/strict";
import { after, describe, test } from "node:test";
import { BROWSERS, codeOf, judgeFile, openSite, outcome, read, save, textOf } from "./harness.js";

const WRONG = read("web/site/examples/wrong.py");

for (const browser of BROWSERS) {
  await describe(browser, async () => {
    const site = await openSite(browser);
    after(site.close);
    const page = await site.visit();
    const offersFix = () => page.$eval("#fix", (button) => button.checkVisibility());

    test("a line of the report is found after lines are inserted above it", async () => {
      assert.equal((await judgeFile(page, save("wrong.py", WRONG))).verdict, "WA");
      const link = await page.waitForSelector("#story >>> button.number");
      const number = Number(await link?.evaluate((element) => element.textContent));
      await page.focus(".cm-content");
      await page.keyboard.type("\n\n");
      await link?.click();
      await page.keyboard.type("#");
      assert.equal((await codeOf(page)).split("\n")[number + 1], `${WRONG.split("\n")[number - 1]}#`);
    });

    test("a fix can be undone after it has been judged", async () => {
      await judgeFile(page, save("wrong.py", WRONG));
      await page.click("#fix");
      await page.click("#judge");
      assert.equal((await outcome(page)).verdict, "AC");
      assert.match(await textOf(page, "#fix"), /Undo/);
      await page.click("#fix");
      assert.equal(await codeOf(page), WRONG);
    });

    test("hints only applies at once, and survives a reload", async () => {
      await page.click("#hint-only");
      assert.equal((await outcome(page)).verdict, "WA");
      assert.equal(await offersFix(), false);
      await page.reload();
      await page.waitForSelector("#site:not([hidden])");
      assert.ok(await page.$("#hint-only:checked"));
    });
  });
}
