// Working with a report: its lines, its stages, its steps, and hints only.

import assert from "node:assert/strict";
import { after, describe, test } from "node:test";
import { setTimeout as sleep } from "node:timers/promises";
import { DOUBLE_TAP_MS } from "../src/page/gestures.js";
import {
  BROWSERS,
  changed,
  codeOf,
  judgeFile,
  openFile,
  openSite,
  outcome,
  paste,
  press,
  pressWithControl,
  read,
  save,
  shark,
  textOf,
} from "./harness.js";

const WRONG = read("web/site/examples/wrong.py");
const RIGHT = changed(WRONG, "range(1, 16)", "range(1, 17)");
const THREE_FAULTS = read("examples/wrong/several_faults.py");
const DRAFT = changed(
  RIGHT.replace(/def dfs[^]*return best\n/, ""),
  "print(dfs(board, 0, 0, 0))",
  "board[0][0][0] = 0\nmove_fish(board, (0, 0))",
);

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
      await press(page, "#fix");
      await press(page, "#judge");
      assert.equal((await outcome(page)).verdict, "AC");
      assert.match(await textOf(page, "#undo"), /Undo/);
      await press(page, "#undo");
      assert.equal(await codeOf(page), WRONG);
    });

    test("the editor's own undo and redo move the marks as the buttons do", async () => {
      await judgeFile(page, save("wrong.py", WRONG));
      await press(page, "#fix");
      await page.focus(".cm-content");
      await pressWithControl(page, "z");
      assert.deepEqual(await textsOf("#editor .fixed"), []);
      assert.deepEqual(await textsOf("#editor .faulty"), ["    for fish in range(1, 16):"]);
      await pressWithControl(page, "y");
      assert.deepEqual(await textsOf("#editor .fixed"), ["    for fish in range(1, 17):"]);
    });

    test("a double click, a double tap and a key that is held each open one hint, and apply nothing", async () => {
      await judgeFile(page, save("wrong.py", WRONG));
      // As in Safari, where each tap is counted as a first.
      const doubleTap = () =>
        page.$eval("#next-hint", (button) => {
          const { x, y } = button.getBoundingClientRect();
          const taps = [1, 2].map(() => new MouseEvent("click", { bubbles: true, detail: 1 }));
          for (const tap of taps) document.elementFromPoint(x + 20, y + 20)?.dispatchEvent(tap);
        });
      await page.select("#level", "stage");
      await page.focus("#next-hint");
      for (let times = 0; times < 3; times++) await page.keyboard.down("Enter");
      await page.keyboard.up("Enter");
      assert.equal(await textOf(page, "#next-hint"), "Show the line");
      for (const gesture of [doubleTap, () => page.click("#next-hint", { count: 2 })]) {
        await page.select("#level", "line");
        await sleep(DOUBLE_TAP_MS);
        await gesture();
        assert.deepEqual([await isShown("#fix"), await codeOf(page)], [true, WRONG]);
      }
      await page.select("#level", "fix");
      await sleep(DOUBLE_TAP_MS);
    });

    test("the broken rules are shown while a fix is looked for, as far as the level tells", async () => {
      await openFile(page, save("wrong.py", WRONG));
      for (const [level, hasRule, hasLine] of [
        ["stage", false, false],
        ["symptom", true, false],
        ["fix", true, true],
      ]) {
        await page.select("#level", String(level));
        const early = await page.evaluate(
          () =>
            new Promise((resolve) => {
              const [result, story] = [...document.querySelectorAll("#result, #story")];
              const observer = new MutationObserver(() => {
                const text = story.firstElementChild?.shadowRoot?.querySelector(".sections")?.textContent;
                if (text) resolve(`${result.getAttribute("data-state")}: ${text}`);
              });
              observer.observe(story, { childList: true });
              document.getElementById("judge")?.click();
            }),
        );
        assert.match(String(early), /^judging: input ✓fish moves ✗/);
        assert.deepEqual([/Fish 16 does not/.test(String(early)), /Lines to/.test(String(early))], [hasRule, hasLine]);
        await outcome(page);
      }
    });

    test("pasted code is compared only with a try at the same program", async () => {
      const judge = async (/** @type {string} */ text) => {
        await paste(page, text);
        await press(page, "#judge");
        return (await outcome(page)).story;
      };
      await judge(WRONG);
      assert.match(await judge(RIGHT), /Since your last try/);
      assert.doesNotMatch(await judge(read("examples/wrong/half_written.py")), /Since your last try/);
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
        await press(page, "#fix");
        assert.equal(await codeOf(page), texts[step]);
        await page.waitForSelector("#editor .fixed");
        assert.deepEqual(await textsOf("#editor .fixed"), [texts[step].split("\n")[steps[step - 1].lines[0] - 1]]);
      }
      assert.ok(await page.$("#fix:disabled"));
      assert.ok(await page.$("#undo:focus"));
      for (const step of [3, 2, 1]) {
        assert.equal(await textOf(page, "#undo"), `Undo step ${step}`);
        await press(page, "#undo");
        assert.equal(await codeOf(page), texts[step - 1]);
      }
      assert.equal(await isShown("#undo"), false);
    });

    test("no step is applied or undone over what was typed since", async () => {
      await press(page, "#fix");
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

    test("hints are opened level by level with no new run, and the choice survives a reload", async () => {
      const seen = async () => {
        const [story, run] = [await textOf(page, "#story"), await textOf(page, "#judge-viewer")];
        const hasLine = [
          Boolean(await page.$("#editor .faulty")),
          /range\(1, 16\)/.test(story),
          /range\(1, 16\)/.test(run),
        ];
        return [
          /fish moves ✗/.test(story),
          /fish 16/i.test(story),
          ...hasLine,
          /range\(1, 17\)/.test(story),
          await isShown("#fix"),
        ]
          .map(Number)
          .join("");
      };
      await page.select("#level", "stage");
      for (const expected of ["1000000", "1100000", "1111100"]) {
        assert.equal(await seen(), expected);
        await press(page, "#next-hint");
        assert.ok(await page.$("#result[data-state=report]"));
      }
      assert.equal(await seen(), "1111111");
      await page.reload();
      await page.waitForSelector("#site:not([hidden])");
      assert.equal(await page.$eval("select#level", ({ value }) => value), "stage");
      await page.select("#level", "fix");
    });

    test("their own input gets their output, their standard error and their run, right or wrong", async () => {
      await page.click("#my-input");
      await page.click("#run-input");
      assert.ok(await isShown("#input-fault"));
      const board = read("examples/board.txt").trim();
      await page.keyboard.type(board);
      for (const [text, verdict, said] of /** @type {const} */ ([
        [`import sys\nprint("mine", file=sys.stderr)\n${RIGHT}`, "✓", /Its output18\s+Its standard errormine/],
        [read("examples/wrong/biggest_fish.py"), "WA", /Your board 1/],
      ])) {
        await openFile(page, save("own.py", text));
        await page.click("#run-input");
        const got = await outcome(page);
        assert.equal(got.verdict, verdict);
        assert.match(got.story, said);
        assert.ok(await page.$("#judge-viewer >>> .run-view"));
        assert.equal(await page.$eval("a#steps-board", ({ hash }) => hash), `#board/${board.replace(/\s/g, ".")}`);
      }
      await page.focus("#input");
      await page.keyboard.type(" ");
      assert.equal(await isShown("#freshness"), false);
      await page.keyboard.type("1");
      assert.equal(await textOf(page, "#freshness"), "Your input has changed since this run.");
    });

    test("a syntax error's line is marked, and scrolled to", async () => {
      assert.equal((await judgeFile(page, save("far.py", `${"\n".repeat(200)}if x\n`))).verdict, "CE");
      await page.waitForSelector("#editor .faulty");
      assert.equal(await textOf(page, "#editor .faulty"), "if x");
    });

    test("a notebook opens as its code cells", async () => {
      const cells = ["markdown", "code", "code"].map((cell_type, index) => ({ cell_type, source: [`a = ${index}`] }));
      await openFile(page, save("상어.ipynb", JSON.stringify({ cells })));
      assert.deepEqual([await textOf(page, "#file-name"), await codeOf(page)], ["상어.py", "a = 1\na = 2\n"]);
    });

    test("code that the first release saved is opened", async () => {
      await page.evaluate(() => {
        sessionStorage.clear();
        localStorage.setItem("teenage-shark-draft", '{"name":"old.py","text":"fish = 1"}');
      });
      await page.reload();
      await page.waitForSelector(".cm-line");
      assert.deepEqual(await textsOf("#file-name, .cm-content"), ["old.py", "fish = 1"]);
    });

    test("nothing was thrown, or asked of another place", () => assert.deepEqual(site.problems, []));
  });
}
