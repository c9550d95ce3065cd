// Working with a report: its lines, its stages, its steps, and hints only.

import assert from "node:assert/strict";
import { after, describe, test } from "node:test";
import { BROWSERS, changed, codeOf, judgeFile, openSite, outcome, read, save, shark, textOf } from "./harness.js";

const WRONG = read("web/site/examples/wrong.py");
const RIGHT = changed(WRONG, "range(1, 16)", "range(1, 17)");
const THREE_FAULTS = read("examples/wrong/several_faults.py");
const DRAFT = read("examples/wrong/half_written.py");

for (const browser of BROWSERS) {
  await describe(browser, async () => {
    const site = await openSite(browser);
    after(site.close);
    const page = await site.visit();
    const isShown = (/** @type {string} */ id) => page.$eval(id, (element) => element.checkVisibility());
    const textsOf = (/** @type {string} */ all) => page.$$eval(all, (nodes) => nodes.map((node) => node.textContent));
    const stages = async () => (await textsOf("#story >>> .row:first-child span")).join(", ");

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
      assert.match(await textOf(page, "#undo"), /Undo/);
      await page.click("#undo");
      assert.equal(await codeOf(page), WRONG);
    });

    test("the command's steps are numbered, and are applied and undone one at a time", async () => {
      const path = save("three.py", THREE_FAULTS);
      /** @type {{ steps: { source: string, lines: number[] }[] }} */
      const { steps } = JSON.parse((await shark("judge", "--json", "--wall-limit=60", path)).stdout);
      const texts = [THREE_FAULTS, ...steps.map(({ source }) => source)];
      assert.equal(steps.length, 3);
      await judgeFile(page, path);
      const numbers = (await textsOf("#story >>> h3")).flatMap((heading) => heading?.match(/^\d\./) ?? []);
      assert.deepEqual(numbers, ["1.", "2.", "3."]);
      assert.equal(await isShown("#undo"), false);

      for (const step of [1, 2, 3]) {
        assert.equal(await textOf(page, "#fix"), `Apply step ${step} of 3`);
        await page.click("#fix");
        assert.equal(await codeOf(page), texts[step]);
        await page.waitForSelector("#editor .fixed");
        assert.deepEqual(await textsOf("#editor .fixed"), [texts[step].split("\n")[steps[step - 1].lines[0] - 1]]);
      }
      assert.ok(await page.$("#fix:disabled"));
      assert.ok(await page.$("#undo:focus"));
      for (const step of [3, 2, 1]) {
        assert.equal(await textOf(page, "#undo"), `Undo step ${step}`);
        await page.click("#undo");
        assert.equal(await codeOf(page), texts[step - 1]);
      }
      assert.equal(await isShown("#undo"), false);
    });

    test("no step is applied or undone over what was typed since", async () => {
      await page.click("#fix");
      await page.focus(".cm-content");
      await page.keyboard.type("#");
      assert.deepEqual([await isShown("#fix"), await isShown("#undo")], [false, false]);
      await page.keyboard.press("Backspace");
      assert.equal(await textOf(page, "#fix"), "Apply step 2 of 3");
    });

    test("a draft is told its stages, and each later try what has changed, in both languages", async () => {
      const judge = async (/** @type {string} */ text) => (await judgeFile(page, save("tries.py", text))).story;
      assert.doesNotMatch(await judge(DRAFT), /Since your last try/);
      assert.match(await stages(), /^input ✓, fish moves ✓, jumps –, /);
      assert.equal(await isShown("#fix"), false);

      assert.match(await judge(RIGHT), /Since your last tryNow right: jumps, branches, total, output\./);
      // A try that shows no stages is not the one to compare with.
      assert.doesNotMatch(await judge("def f(:\n"), /Since your last try/);
      assert.match(await judge(WRONG), /Since your last tryRight before, and wrong now: fish moves\./);
      await page.click("#switch-language");
      assert.match(await textOf(page, "#story"), /지금은 틀린 단계: 물고기 이동\./);
      assert.match(await stages(), /^입력 ✓, 물고기 이동 ✗, /);
      await page.click("#switch-language");
    });

    test("hints only applies at once, and survives a reload", async () => {
      await page.click("#hint-only");
      assert.equal((await outcome(page)).verdict, "WA");
      assert.equal(await isShown("#fix"), false);
      await page.reload();
      await page.waitForSelector("#site:not([hidden])");
      assert.ok(await page.$("#hint-only:checked"));
    });

    test("code that the first release saved is opened", async () => {
      await page.evaluate(() => {
        sessionStorage.clear();
        localStorage.setItem("teenage-shark-draft", '{"name":"old.py","text":"fish = 1","isHint":false}');
      });
      await page.reload();
      await page.waitForSelector(".cm-line");
      assert.deepEqual(await textsOf("#file-name, .cm-content"), ["old.py", "fish = 1"]);
    });

    test("nothing was thrown, or asked of another place", () => assert.deepEqual(site.problems, []));
  });
}
