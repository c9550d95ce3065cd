// The site and the command, on the same files. $PROGRAMS names folders, whose programs are then compared instead.

import assert from "node:assert/strict";
import { readFileSync, readdirSync } from "node:fs";
import { delimiter, join } from "node:path";
import { after, describe, test } from "node:test";
import {
  BROWSERS,
  changed,
  codeOf,
  inRepository,
  judgeFile,
  openSite,
  press,
  read,
  save,
  shark,
  textOf,
} from "./harness.js";

const PYTHON = read("examples/solution.py");
const CPP = read("examples/solution.cpp");
const JAVASCRIPT = read("tests/programs/solution.js");
const PYTHON_MEAL = "    sea[row][col] = EMPTY\n";
const CPP_MEAL = "    sea.at[row][col].id = 0;\n";

const PROGRAMS = [
  { name: "right.py", verdict: "AC", text: PYTHON },
  { name: "wrong.py", verdict: "WA", text: read("web/site/examples/wrong.py") },
  { name: "crashes.py", verdict: "RE", text: changed(PYTHON, "0 <= row < 4", "0 <= row <= 4") },
  { name: "hangs.py", verdict: "TLE", text: changed(PYTHON, PYTHON_MEAL, `${PYTHON_MEAL}    while meal: pass\n`) },
  // clang refuses a jump past a reference, where g++ can be told to allow it.
  {
    name: "wrong.cpp",
    verdict: "WA",
    text: changed(read("web/site/examples/wrong.cpp"), "int d = sea", "int& d = sea"),
  },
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
  { name: "right.js", verdict: "AC", text: JAVASCRIPT },
  { name: "wrong.js", verdict: "WA", text: changed(JAVASCRIPT, "id <= 16", "id < 16") },
];

/** @type {{ name: string, text: string | Buffer, verdict?: string }[]} */
const COMPARED =
  process.env.PROGRAMS?.split(delimiter).flatMap((folder) => {
    const path = folder.startsWith("/") ? folder : inRepository(folder);
    const names = readdirSync(path).filter((name) => /\.(py|c|cpp)$/.test(name));
    return names.map((name) => ({ name, text: readFileSync(join(path, name)) }));
  }) ?? PROGRAMS;

const MARKS = { right: "✓", wrong: "✗", missing: "–", unknown: "?" };

/**
 * @typedef {object} Judged
 * @property {string} verdict
 * @property {number[]} lines
 * @property {Record<string, keyof MARKS> | null} stages
 * @property {{ message: string, wrong: number, checked: number }[] | null} broken
 * @property {{ title: string, reason: string, source: string }[]} steps
 * @property {{ board: string } | null} counterexample
 */

/** @type {Map<string, Judged>} */
const native = new Map();

for (const browser of BROWSERS) {
  await describe(browser, async () => {
    const site = await openSite(browser);
    after(site.close);
    const page = await site.visit();

    for (const { name, verdict, text } of COMPARED) {
      test(`${name} has the command's verdict, board, stages, broken rules, line and steps`, async () => {
        const path = save(name, text);
        /** @type {Judged} */
        const wanted = native.get(name) ?? JSON.parse((await shark("judge", "--json", "--wall-limit=60", path)).stdout);
        native.set(name, wanted);
        assert.equal(wanted.verdict, verdict ?? wanted.verdict);

        const got = await judgeFile(page, path);
        // The command's stack is as large as the memory limit.
        const isEndless = wanted.verdict === "MLE" && got.story.includes("STACK_OVERFLOW");
        assert.equal(got.verdict, isEndless ? "RE" : wanted.verdict, got.story);
        // A search that is half written and right so far is not meant to answer yet, so no board is shown.
        const search = Object.values(wanted.stages ?? {}).slice(0, 4);
        const isDraft = search.includes("missing") && wanted.broken?.length === 0;
        assert.equal(got.board, isDraft ? undefined : wanted.counterexample?.board.trim());
        assert.equal(await page.$eval("#steps", (steps) => steps.checkVisibility()), Boolean(wanted.counterexample));
        const stages = await page.$$eval("#story >>> .row:first-child span", (all) =>
          all.map(({ textContent }) => textContent?.at(-1)),
        );
        const marks = Object.values(wanted.stages ?? {}).map((status) => MARKS[status]);
        // A line with nothing known is left out.
        assert.deepEqual(stages, marks.every((mark) => mark === "?") ? [] : marks, got.story);
        // The page marks arrows as text, so that phones do not draw them as emoji.
        const rules = await page.$$eval("#story >>> :is(h3, p)", (all) =>
          all.flatMap(
            ({ textContent }) => textContent?.replaceAll("\ufe0e", "").match(/^✗ .* \([\d,]+ of [\d,]+/) ?? [],
          ),
        );
        const broken = (wanted.broken ?? []).map(
          ({ message, wrong, checked }) =>
            `✗ ${message} (${wrong.toLocaleString("en")} of ${checked.toLocaleString("en")}`,
        );
        assert.deepEqual(rules, broken);
        if (wanted.lines.length > 0) {
          await page.waitForSelector("#editor .faulty", { timeout: 5000 });
          assert.equal(await textOf(page, "#editor .faulty"), (await codeOf(page)).split("\n")[wanted.lines[0] - 1]);
        }
        for (const { title, reason, source } of wanted.steps) {
          assert.ok(got.story.includes(`${title}${reason}`.replaceAll("`", "")), got.story);
          await press(page, "#fix");
          assert.equal(await codeOf(page), source.replace(/^\ufeff|\r/g, ""));
        }
        assert.equal(await page.$("#fix:not([hidden], :disabled)"), null);
      });
    }

    test("nothing was thrown, or asked of another place", () => assert.deepEqual(site.problems, []));
  });
}
