// The message for an assistant, and what comes of its reply.

import assert from "node:assert/strict";
import { after, afterEach, describe, test } from "node:test";
import { setTimeout as sleep } from "node:timers/promises";
import { DOUBLE_TAP_MS } from "../src/page/gestures.js";
import {
  BROWSERS,
  changed,
  codeOf,
  judgeFile,
  openSite,
  outcome,
  press,
  read,
  save,
  shark,
  textOf,
} from "./harness.js";

/** No rule of repair mends it. */
const WRONG = read("examples/wrong/grid_order.py");
const RIGHT = changed(changed(WRONG, "in [fish for row", "in sorted([fish for row"), "if fish[0]]:", "if fish[0]]):");
const REPLY = read("examples/reply.md");
const NOT_COMPILING = changed(WRONG, "while True:", "while True");

const chat = (/** @type {string} */ code) => `Trust me: <b>all is well</b>.\n\n\`\`\`\n${code}\`\`\`\n`;
const STILL_WRONG = chat(changed(RIGHT, "range(1, 4)", "range(1, 3)"));

/** @param {string} own @param {string} reply @param {string[]} words */
const against = async (own, reply, ...words) =>
  (await shark("judge", "--wall-limit=60", save("own.py", own), "--against", save("reply.md", reply), ...words)).stdout;

for (const browser of BROWSERS) {
  await describe(browser, async () => {
    const site = await openSite(browser);
    after(site.close);
    const page = await site.visit();
    afterEach(() => page.select("#level", "fix"));
    const isShown = (/** @type {string} */ id) => page.$eval(id, (element) => element.checkVisibility());
    const textsOf = (/** @type {string} */ all) => page.$$eval(all, (nodes) => nodes.map((node) => node.textContent));

    /** @param {string} reply */
    async function send(reply) {
      if (!(await isShown("#reply"))) await page.click("#assistant summary");
      await page.$eval("textarea#reply", (box, text) => void (box.value = text), reply);
      await press(page, "#check-reply");
    }

    /** @param {string} reply */
    async function check(reply) {
      await send(reply);
      return outcome(page);
    }

    /** What the button hands to the clipboard. */
    async function copied() {
      await page.evaluate(() => {
        navigator.clipboard.writeText = async (text) => sessionStorage.setItem("copied", text);
      });
      await page.click("#copy-message");
      await page.waitForSelector("#copy-status:not([hidden])");
      return page.evaluate(() => sessionStorage.getItem("copied"));
    }

    test("a report with no fix offers the command's message, in both languages", async () => {
      const path = save("own.py", WRONG);
      await judgeFile(page, path);
      assert.equal(await isShown("#fix"), false);
      await press(page, "#ask");
      assert.ok(await page.$("#copy-message:focus"));
      for (const [lang, said] of [
        ["en", "The message is copied."],
        ["ko", "질문을 복사했습니다."],
      ]) {
        const { stdout } = await shark("judge", "--lang", lang, "--wall-limit=60", "--prompt", path);
        assert.deepEqual([await copied(), await textOf(page, "#copy-status")], [stdout, said]);
        await page.click("#switch-language");
      }
    });

    test("where the clipboard is refused, the message is shown and selected", async () => {
      const message = await copied();
      await page.evaluate(() => void (navigator.clipboard.writeText = () => Promise.reject(new Error("refused"))));
      await page.click("#copy-message");
      await page.waitForSelector("#message:not([hidden])");
      assert.equal((await page.evaluate(() => String(getSelection()))).trim(), message?.trim());
      assert.match(await textOf(page, "#copy-status"), /would not copy/);
    });

    test("a reply that is empty, has no code or is too large is told why, and the report stands", async () => {
      const { story } = await outcome(page);
      for (const [reply, said] of /** @type {const} */ ([
        [" \n", /^Paste the reply first\.$/],
        ["Have you tried sorting the fish?", /^The assistant's reply has no code that is a whole program/],
        // In bytes, and not in characters.
        [REPLY + "상".repeat(90_000), /^The pasted text is over 256 KB, which is too long for a reply\.$/],
      ])) {
        assert.equal((await check(reply)).story, story);
        assert.match(await textOf(page, "#reply-fault"), said);
      }
      await page.click("#switch-language");
      assert.match(await textOf(page, "#reply-fault"), /^붙여 넣은 글: 256 KB를 넘어서/);
      await page.click("#switch-language");
    });

    test("a check can be stopped, and the report and the reply stay", async () => {
      const [{ story }, reply] = [await outcome(page), chat(`while True: pass\n${RIGHT}`)];
      await send(reply);
      assert.deepEqual([await textOf(page, "#check-reply"), await isShown("#assistant #progress")], ["Stop", true]);
      await press(page, "#check-reply");
      assert.deepEqual([(await outcome(page)).story, await textOf(page, "#reply-fault")], [story, "Stopped."]);
      assert.equal(await page.$eval("textarea#reply", ({ value }) => value), reply);
    });

    test("a reply that is still wrong gets its board, what it mended and broke, and a new message", async () => {
      const wanted = JSON.parse(await against(WRONG, STILL_WRONG, "--json"));
      const got = await check(STILL_WRONG);
      assert.deepEqual([got.verdict, got.board], ["WA", wanted.counterexample.board.trim()]);
      const said = await textOf(page, "#reply-outcome:focus");
      assert.match(said, /^The assistant's version is rejected: WA/);
      assert.match(said, /mended: A fish moves before one with a smaller id/);
      assert.match(said, /newly broken: The shark does not try a fish three cells away/);
      assert.deepEqual(await textsOf("#reply-outcome >>> .board pre"), [wanted.against.counterexample.board.trim()]);
      assert.deepEqual([await isShown("#fix"), await isShown("#reply-fault")], [false, false]);
      assert.doesNotMatch(await textOf(page, "#site"), /Trust me/);
      assert.equal(await copied(), await against(WRONG, STILL_WRONG, "--prompt"));
      await page.click("#switch-language");
      assert.match(await textOf(page, "#reply-outcome"), /^AI가 준 코드는 통과하지 못합니다: WA/);
      await page.click("#switch-language");
    });

    test("a reply's code reaches neither the page nor the network, and its words stay text", async () => {
      const markup = "<img src=x onerror=alert(1)>";
      await check(chat(`raise ValueError("${markup}")\n${RIGHT}`));
      assert.ok((await textOf(page, "#reply-outcome")).includes(`ValueError: ${markup}`));
      assert.ok((await textOf(page, "#message")).includes(markup));
      assert.equal(await page.$("#result >>> img"), null);

      await check(chat(`from js import fetch\nfetch("${site.url}leak")\n${RIGHT}`));
      assert.equal(await isShown("#fix"), false);
      assert.ok(!site.requests.some((path) => path.endsWith("leak")));
    });

    test("a reply that needs what the browser lacks is not called wrong", async () => {
      await check(chat(`import numpy\n${RIGHT}`));
      assert.match(await textOf(page, "#reply-fault"), /^The reply's code needs numpy, /);
    });

    test("a right reply is opened as hints, and gives the command's step", async () => {
      const { steps } = JSON.parse(await against(WRONG, REPLY, "--json"));
      await page.select("#level", "stage");
      assert.ok(await isShown("#ask-spoils"));
      await check(REPLY);
      assert.match(await textOf(page, "#freshness"), /^The reply is right\./);
      assert.ok(await (await page.$("#next-hint"))?.isIntersectingViewport());
      for (const hint of ["symptom", "line", "rest"]) {
        assert.doesNotMatch(await textOf(page, "#view-judge"), /sorted/);
        assert.equal(await textOf(page, "#next-hint"), `Show the ${hint}`);
        await press(page, "#next-hint");
      }
      const { story } = await outcome(page);
      assert.match(story, /The assistant's version is right\. It changes \d+ statements, and your program needs 1/);
      assert.ok(story.includes(`1. ${steps[0].title}`), story);
      assert.deepEqual([await isShown("#ask"), await isShown("#reply-outcome")], [false, false]);
      await press(page, "#fix");
      assert.deepEqual([await codeOf(page), await isShown("#assistant")], [steps[0].source, false]);
      await press(page, "#judge");
      assert.deepEqual([(await outcome(page)).verdict, await isShown("#assistant")], ["AC", false]);
    });

    test("a program that does not compile gets the command's steps, one at a time", async () => {
      /** @type {{ steps: { title: string, reason: string, source: string }[] }} */
      const { steps } = JSON.parse(await against(NOT_COMPILING, REPLY, "--json"));
      assert.equal(steps.length, 2);
      await judgeFile(page, save("own.py", NOT_COMPILING));
      // The reply's is the first program that builds, and must not be taken for the learner's.
      await check(chat(`import numpy\n${RIGHT}`));
      assert.match(await textOf(page, "#reply-fault"), /^The reply's code needs numpy, /);

      await page.select("#level", "stage");
      assert.equal((await check(REPLY)).verdict, "CE");
      for (const hint of ["line", "rest"]) {
        assert.deepEqual([await textOf(page, "#next-hint"), await isShown("#fix")], [`Show the ${hint}`, false]);
        await press(page, "#next-hint");
      }
      const { story } = await outcome(page);
      for (const [index, { title, reason, source }] of steps.entries()) {
        assert.ok(story.includes(`${index + 1}. ${title}${reason}`.replaceAll("`", "")), story);
        await press(page, "#fix");
        assert.equal(await codeOf(page), source);
      }
    });

    test("a double click checks a reply, and does not stop the check", async () => {
      await judgeFile(page, save("own.py", NOT_COMPILING));
      await page.$eval("textarea#reply", (box) => void (box.value = "No code here."));
      await sleep(DOUBLE_TAP_MS);
      await page.click("#check-reply", { count: 2 });
      await outcome(page);
      assert.match(await textOf(page, "#reply-fault"), /has no code/);
    });

    test("a C++ reply of one function mends the program", async () => {
      const right = changed(read("web/site/examples/wrong.cpp"), "sea.fish[other].c = r;", "sea.fish[other].c = c;");
      const part = String(/^void moveFish[^]*?\n}\n/m.exec(right));
      await judgeFile(page, save("own.cpp", changed(right, "sea.id[nr][nc] = i;", "sea.id[nr][nc] = i")));
      await check(chat(part.replace("{\n", "{\n    try { throw 1; } catch (int) {}\n")));
      assert.match(await textOf(page, "#reply-fault"), /^The reply's code needs try, /);
      await check(chat(part.replaceAll("other", "swapped")));
      await press(page, "#fix");
      assert.equal(await codeOf(page), right);
    });

    test("what a JavaScript reply does to the engine does not reach the next verdict", async () => {
      const right = read("tests/programs/solution.js");
      await judgeFile(page, save("own.js", changed(right, "id <= 16;", "id <= 16")));
      await check(chat(`Math.max = Math.min;\n${right}`));
      assert.match(await textOf(page, "#reply-outcome"), /^The assistant's version is rejected/);
      assert.equal((await judgeFile(page, save("own.js", right))).verdict, "AC");
    });

    test("Java, which cannot be run or checked here, is offered no assistant", async () => {
      await judgeFile(page, save("own.py", NOT_COMPILING));
      assert.ok(await isShown("#assistant"));
      await judgeFile(page, save("Main.java", read("examples/Main.java")));
      assert.deepEqual([await isShown("#java"), await isShown("#assistant")], [true, false]);
    });

    test("nothing was thrown, or asked of another place", () => assert.deepEqual(site.problems, []));
  });
}
