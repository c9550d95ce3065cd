// The site and the command, on the same files.

import assert from "node:assert/strict";
import { after, describe, test } from "node:test";
import { BROWSERS, changed, codeOf, judgeFile, openSite, read, save, shark, textOf } from "./harness.js";

const PYTHON = read("examples/solution.py");
const CPP = read("examples/solution.cpp");
const JAVASCRIPT = read("tests/programs/solution.js");
const PYTHON_MEAL = "    sea[row][col] = EMPTY\n";
const CPP_MEAL = "    sea.at[row][col].id = 0;\n";

const PROGRAMS = [
  { name: "right.py", verdict: "AC", text: PYTHON },
  { name: "wrong.py", verdict: "WA", text: read("web/site/examples/wrong.py"), isRepaired: true },
  { name: "crashes.py", verdict: "RE", text: changed(PYTHON, "0 <= row < 4", "0 <= row <= 4") },
  { name: "hangs.py", verdict: "TLE", text: changed(PYTHON, PYTHON_MEAL, `${PYTHON_MEAL}    while meal: pass\n`) },
  { name: "right.cpp", verdict: "AC", text: changed(CPP, "<algorithm>", "<bits/stdc++.h>") },
  { name: "wrong.cpp", verdict: "WA", text: read("web/site/examples/wrong.cpp"), isRepaired: true },
  {
    name: "crashes.cpp",
    verdict: "RE",
    text: changed(CPP, CPP_MEAL, `${CPP_MEAL}    static Fish* volatile none;\n    if (meal.id == 7) none->id = 1;\n`),
  },
  {
    name: "hangs.cpp",
    verdict: "TLE",
    text: changed(CPP, CPP_MEAL, `${CPP_MEAL}    for (volatile int spin = 1; spin;) {}\n`),
  },
  { name: "right.c", verdict: "AC", text: read("tests/programs/solution.c") },
  { name: "right.js", verdict: "AC", text: JAVASCRIPT },
  { name: "wrong.js", verdict: "WA", text: changed(JAVASCRIPT, "id <= 16", "id < 16") },
];

/** @type {Map<string, { verdict: string, lines: number[], counterexample: { board: string } | null, repair: { source: string } | null }>} */
const native = new Map();

for (const browser of BROWSERS) {
  await describe(browser, async () => {
    const site = await openSite(browser);
    after(site.close);
    const page = await site.visit();

    for (const { name, verdict, text, isRepaired } of PROGRAMS) {
      test(`${name} is ${verdict}, on the command's counterexample`, async () => {
        const path = save(name, text);
        const wanted = native.get(name) ?? JSON.parse((await shark("judge", "--json", "--wall-limit=60", path)).stdout);
        native.set(name, wanted);
        assert.equal(wanted.verdict, verdict);

        const got = await judgeFile(page, path);
        assert.equal(got.verdict, verdict, got.story);
        assert.equal(got.board, wanted.counterexample?.board.trim());
        assert.equal(await page.$eval("#steps", (steps) => steps.checkVisibility()), verdict !== "AC");
        if (!isRepaired) return;

        const faulty = text.split("\n")[wanted.lines[0] - 1];
        await page.waitForSelector("#editor .faulty");
        assert.equal(await textOf(page, "#editor .faulty"), faulty);
        await page.click("#fix");
        assert.equal(await codeOf(page), wanted.repair.source);
        await page.click("#undo");
        assert.equal(await codeOf(page), text);
        assert.equal(await textOf(page, "#editor .faulty"), faulty);
      });
    }

    test("nothing was thrown, or asked of another place", () => assert.deepEqual(site.problems, []));
  });
}
