// What programs can and cannot do in the sandbox.

import assert from "node:assert/strict";
import { after, describe, test } from "node:test";
import { BROWSERS, changed, judgeFile, openFile, openSite, press, read, save, textOf } from "./harness.js";

const PYTHON = read("examples/solution.py");
const C = read("tests/programs/solution.c");
const CPP = read("examples/solution.cpp");
const JAVASCRIPT = read("tests/programs/solution.js");

/** Each would fail on a later board if anything of a run were left for the next. */
const UNTIDY_PYTHON = `import atexit, builtins, collections, math, os, sys, threading
assert not hasattr(collections.Counter, "left")
collections.Counter.left = True
assert not hasattr(builtins, "left") and not hasattr(math, "left") and "left" not in globals()
assert not os.path.exists("left") and sys.getrecursionlimit() == 1000 and __name__ == "__main__"
builtins.left = math.left = left = open("left", "w")
sys.setrecursionlimit(5000)
with open(0) as file:
    builtins.input = iter(file.read().splitlines()).__next__
printed = []
print = printed.append
${PYTHON}
threading.stack_size(1 << 26)
threading.Thread(target=lambda: sys.stdout.write(str(printed[0])[:1])).start()
atexit.register(sys.stdout.write, str(printed[0])[1:])
exit()
sys.stdout.write("unreached")
`;

const READLINE = `import * as readline from "node:readline";
if (globalThis.left || [].left) throw new Error("left");
globalThis.left = Array.prototype.left = true;
const lines = [];
await new Promise((done) => readline.createInterface({ input: process.stdin }).on("line", (line) => lines.push(line)).on("close", done));
${changed(JAVASCRIPT, `require("fs").readFileSync("/dev/stdin")`, `lines.join(" ")`)}
process.exit();
console.log("unreached");
`;

/** g++ takes all these names, and libc++'s <iostream> declares them. */
const GLOBALS = `#include <iostream>
using namespace std;
int visit[4], queue[4], y1, count, index;
void rotate(int by) { visit[0] = queue[0] = y1 = count = index = by; }
void (*turn)(int) = rotate;`;

/** Through the one header, with an index that is one too large in a right program. */
const OUT_OF_RANGE = changed(
  CPP,
  "#include <algorithm>",
  `#include <bits/stdc++.h>
static_assert(std::popcount(3u) == *std::views::iota(2).begin() && sizeof(std::span<int>) && sizeof(std::mt19937));
int past(int index) { std::vector<int> cells(4); return cells[index] * 0; }
int unused = past(4);`,
);

/** @type {[name: string, text: string, verdict: string, said: RegExp][]} */
const PROGRAMS = [
  ["untidy.py", UNTIDY_PYTHON, "AC", /400 boards/],
  ["from_file.py", `import sys\nsys.stdin = open("input.txt")\n${PYTHON}`, "AC", /input\.txt/],
  ["이름.py", "def f(:\n", "CE", /"이름\.py", line 1[^]*SyntaxError/],
  ["floods.py", "while True: print('x' * 9999)\n", "OLE", /16 MB/],
  ["hoards.py", "sea = [0] * 2_000_000_000\n", "MLE", /hoards\.py:1[^]*MemoryError/],
  ["keeps.py", "kept = bytes(600_000_000)\n", "MLE", /512 MB/],
  ["numpy_user.py", "import numpy\n", "No", /needs numpy/],
  ["misspelt.py", "\nfrom coppy import deepcopy\n", "RE", /misspelt\.py:2[^]*coppy/],
  ["misspelt.js", "\nrequire('fss');\n", "RE", /misspelt\.js:2[^]*fss/],
  ["misspelt.cpp", "#include <vectr>\nint main() {}\n", "CE", /vectr/],
  ["globals.cpp", changed(CPP, "#include <algorithm>", GLOBALS), "AC", /400 boards/],
  ["clashes.cpp", `#include <cmath>\nint y1;\nint main() {}\n`, "CE", /y1/],
  // Headers that are compiled ahead must not pass a macro, or be named in an error.
  ["macro.cpp", "#include <cstddef>\n#define FILE 3\n#include <cstdio>\nint main() {}\n", "CE", /FILE/],
  [
    "unordered.cpp",
    "// Fish\n#include <utility>\nstruct Fish {};\nstd::pair<Fish, Fish> both;\nint main() { return both < both; }\n",
    "CE",
    /^(?![^]*judge_)[^]*unordered\.cpp:2[^]*invalid operands/,
  ],
  [
    "endless.c",
    "volatile int depth;\nvoid dive(void) { if (++depth) dive(); depth--; }\nint main(void) { dive(); }\n",
    "RE",
    /^(?![^]*not its own)[^]*STACK_OVERFLOW[^]*thousands of calls/,
  ],
  ["pasted.cpp", "int main() {\n\u00a0 return 0;\n}\n", "CE", /U\+00A0/],
  ["pasted.c", "int main() {\n\u3000return 0;\n}\n", "CE", /U\+3000/],
  ["reordered.cpp", "struct Fish { int id, way; } fish{.way = 1, .id = 2};\nint main() {}\n", "CE", /order/],
  [
    "headerless.cpp",
    `${CPP}\nvoid clear(int* cells) { memset(cells, 0, 4); }\n`,
    "AC",
    /<cstring>[^]*[Bb]efore you submit/,
  ],
  [
    "at.cpp",
    "#include <vector>\nint main() { return std::vector<int>(1).at(3); }\n",
    "RE",
    /^(?![^]*stack)[^]*threw std::out_of_range/,
  ],
  ["hangs.js", "for (;;);\n", "TLE", /^It takes more than 2 s\./],
  ["library.cpp", OUT_OF_RANGE, "AC", /undefined behaviour[^]*library\.cpp:\d+\d+int past[^]*out of bounds/],
  [
    "index.c",
    changed(C, "int main(void) {", "int spare[4], four = 4;\nint main(void) { four += spare[four] * 0;"),
    "AC",
    /index\.c:\d+[^]*out of bounds/,
  ],
  ["null.c", "int *volatile none;\nint main(void) {\n  return *none;\n}\n", "RE", /null\.c:3[^]*null pointer/],
  [
    "far_index.c",
    "int spare[4];\nvolatile int far = 1 << 28;\nint main(void) {\n  spare[far] = 1;\n  return spare[0];\n}\n",
    "RE",
    /^(?![^]*The stack)[^]*SIGSEGV[^]*out of bounds/,
  ],
  ["ordered.py", changed(PYTHON, "print(", `print((next(iter({"a", "b"})) == "a") + `), "WA", /order of a set/],
  ["readline.mjs", READLINE, "AC", /400 boards/],
  ["throws.js", "\nnull.fish;\n", "RE", /throws\.js:2[^]*TypeError/],
  ["spawns.js", "require('child_process');\n", "No", /needs child_process/],
  ["catches.cpp", "int main() { try { throw 1; } catch (int) {} }\n", "No", /no try or throw/],
  ["wide.c", changed(C, "int main(void) {", "int main(void) { if (sizeof(long) < 8) return 1;"), "No", /32 bits/],
  ["main.rs", read("examples/solution.rs"), "No", /^Rust cannot run in a browser\.$/],
];

/** It says what it could reach, on standard error. */
const reaching = (/** @type {string} */ url) => `
const reached = [];
const attempt = (name, reach) => { try { reach(); reached.push(name); } catch {} };
attempt("indexedDB", () => indexedDB.open("any"));
attempt("caches", () => caches.keys().catch(() => {}));
attempt("localStorage", () => localStorage.length);
attempt("document", () => document.title);
attempt("request", () => { const request = new XMLHttpRequest(); request.open("GET", "${url}", false); request.send(); });
attempt("script", () => importScripts("${url}"));
console.error("origin " + origin + ", reached [" + reached + "]");
`;

for (const browser of BROWSERS) {
  await describe(browser, async () => {
    const site = await openSite(browser);
    after(site.close);
    const page = await site.visit();

    test("a runtime that cannot be downloaded gives no verdict, and is tried again", async () => {
      const path = save("right.js", JAVASCRIPT);
      site.outage.pattern = /javascript/;
      assert.match((await judgeFile(page, path)).story, /says nothing about your program.*404/);
      site.outage.isTotal = true;
      assert.match((await judgeFile(page, path)).story, /^The first judging .* could not be reached\. [^(]*$/);
      Object.assign(site.outage, { pattern: /^$/, isTotal: false });
      assert.equal((await judgeFile(page, path)).verdict, "AC");
      assert.deepEqual(
        site.requests.filter((path) => /pyodide|llvm/.test(path)),
        [],
      );
    });

    // These are slow, and test our hosts more than the browser.
    for (const [name, text, verdict, said] of browser === "chromium" ? PROGRAMS : []) {
      test(name, async () => {
        const got = await judgeFile(page, save(name, text));
        assert.equal(got.verdict, verdict, got.story);
        assert.match(got.story, said);
      });
    }

    test("a program reaches neither the page's data nor the site's own server", async () => {
      const url = `${site.url}licences.txt`;
      const asked = () => site.requests.filter((path) => path.endsWith("licences.txt")).length;
      assert.match((await judgeFile(page, save("reaches.js", reaching(url)))).story, /origin null, reached \[\]/);
      assert.equal(asked(), 0);
      await page.evaluate((url) => fetch(url).then(({ ok }) => ok), url);
      assert.equal(asked(), 1);
    });

    test("the page stays usable while a program hangs, and can stop it", async () => {
      await openFile(page, save("spins.js", "for (;;);\n"));
      await press(page, "#judge");
      await page.waitForFunction(() => document.getElementById("progress-text")?.textContent === "Judging");
      await page.click("#tab-board");
      await page.waitForSelector("#view-board:not([hidden])");
      await page.click("#tab-judge");
      await page.waitForSelector("#view-judge:not([hidden])");
      // Puppeteer lists workers only in Chromium.
      if (browser === "chromium") assert.ok(page.workers().length > 1);
      await press(page, "#judge");
      assert.equal(await textOf(page, "#story"), "Stopped.");
      while (browser === "chromium" && page.workers().length > 0)
        await new Promise((next) => page.once("workerdestroyed", next));
      // With nothing to be had from the server, judging still starts again.
      site.outage.pattern = /./;
      assert.equal((await judgeFile(page, save("right.js", JAVASCRIPT))).verdict, "AC");
      site.outage.pattern = /^$/;
    });

    test("with no network, the page reloads and judges", async () => {
      assert.equal((await judgeFile(page, save("broken.py", "def f(:\n"))).verdict, "CE");
      await page.evaluate(() => navigator.serviceWorker.ready.then(() => {}));
      site.outage.isTotal = true;
      await page.reload();
      await page.waitForSelector("#site:not([hidden])");
      assert.equal((await judgeFile(page, save("right.py", PYTHON))).verdict, "AC");
    });
  });
}
