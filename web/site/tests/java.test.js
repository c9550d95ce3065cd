// The file that Java users download, run with the JDK on the PATH and compared with the command.

import assert from "node:assert/strict";
import { execFileSync, spawnSync } from "node:child_process";
import { dirname } from "node:path";
import { after, describe, test } from "node:test";
import { BROWSERS, changed, openFile, openSite, press, read, save, shark, textOf } from "./harness.js";

const RIGHT = read("examples/Main.java");
const MAIN = String(RIGHT.match(/public static void main.*\{/));
const starting = (/** @type {string} */ code) => changed(RIGHT, MAIN, `static int runs;\n${MAIN} ${code}`);
const EXITS = starting('if (runs++ > 0) throw new Error("old classes");').replace(/println\(.*;/, "$& System.exit(0);");

/** @type {[verdict: string, name: string, text: string, said: RegExp][]} */
const PROGRAMS = [
  ["AC", "Solution", `package study.sw;\n${changed(EXITS, "class Main", "class Solution")}`, /all 400 boards/],
  ["WA", "Main", changed(RIGHT, "id <= 16", "id < 16"), /Expected {2}\d+/],
  ["PE", "Main", starting('System.out.println("start");'), /start/],
  ["RE", "Main", starting("int none = 1 / runs;"), /ArithmeticException.*\s+at Main\.main\(Main\.java:\d+\)\s+To see/],
  ["RE", "Main", starting("System.exit(3);"), /status 3/],
  ["TLE", "Main", starting("while (runs == 0) {}"), /Time limit/],
];

for (const browser of BROWSERS) {
  await describe(browser, async () => {
    const site = await openSite(browser);
    after(site.close);
    const page = await site.visit();

    /** What an IDE's button prints, for the file that the page offers beside this program.
     * @type {(folder: string, name: string, text: string, button?: string) => Promise<string>} */
    async function runBeside(folder, name, text, button = "#judge") {
      const program = save(`${folder}/${name}.java`, text);
      await openFile(page, program);
      await press(page, button);
      const link = await page.$eval("a#java-file", ({ href }) => href);
      // The page's own policy lets it fetch no blob.
      const reader = await site.visit("licences.txt", { isSite: false });
      const file = save(
        `${folder}/SharkJudge.java`,
        await reader.evaluate(async (href) => (await fetch(href)).text(), link),
      );
      await reader.close();
      const out = dirname(program);
      execFileSync("javac", ["-encoding", "UTF-8", "-Xlint:all", "-Werror", "-d", out, program, file]);
      const main = text.startsWith("package") ? "study.sw.SharkJudge" : "SharkJudge";
      return spawnSync("java", ["-Dfile.encoding=UTF-8", "-Dstdout.encoding=UTF-8", "-cp", out, main], {
        encoding: "utf8",
      }).stdout;
    }

    // The browser only writes the file, so one program is enough for the second.
    for (const [index, [verdict, name, text, said]] of PROGRAMS.slice(
      0,
      browser === "chromium" ? undefined : 1,
    ).entries()) {
      test(`${verdict} ${said}`, async () => {
        const printed = await runBeside(`${browser}-${index}`, name, text);
        const command = await shark("judge", "--json", "--budget=0", "--wall-limit=60", save(`${name}.java`, text));
        assert.deepEqual([printed.split(" ")[0], JSON.parse(command.stdout).verdict], [verdict, verdict], printed);
        assert.match(printed, said);
        if (verdict !== "WA") return;

        const [, board, expected] = /found\n([\d\s]+)Expected {2}(\d+)/.exec(printed) ?? [];
        const own = await shark(
          "judge",
          "--json",
          "--budget=0",
          "--input",
          save("board.txt", board),
          save("Main.java", text),
        );
        assert.equal(JSON.parse(own.stdout).input.passed, 0);
        const opened = await site.visit(printed.trim().split(site.url)[1]);
        assert.equal(await textOf(opened, "#answer"), expected);
        await opened.close();
      });
    }

    test("it tries the learner's own input first", async () => {
      const board = read("examples/board.txt").trim();
      await page.click("#my-input");
      await page.keyboard.type(board);
      const printed = await runBeside(
        `${browser}-own`,
        "Main",
        starting("System.out.println(18); System.exit(0);"),
        "#run-input",
      );
      assert.match(printed, /^Right on your input: 18\nWA /);
      assert.ok(
        (await runBeside(`${browser}-own`, "Main", starting("System.exit(3);"), "#run-input")).includes(
          `My input\n${board}`,
        ),
      );
    });

    test("it speaks the page's language, and ignores a sample file that the program reads", async () => {
      await page.click("#switch-language");
      const text = starting("System.setIn(new java.io.ByteArrayInputStream(new byte[0]));");
      assert.match(await runBeside(`${browser}-ko`, "Main", text), /^AC {2}맞았습니다\nSystem\.setIn 호출은 무시/);
    });
  });
}
