// A site that is built with the command's files, one that is replaced by a new version, and one that is damaged.

import assert from "node:assert/strict";
import { readFileSync, readdirSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { after, describe, test } from "node:test";
import { gunzipSync, gzipSync } from "node:zlib";
import { withDownloads } from "../tools/downloads.js";
import { BROWSERS, codeOf, copyOfSite, judgeFile, openSite, press, read, save, textOf } from "./harness.js";

const WHEEL = "teenage_shark-0.1.0-py3-none-manylinux2014_x86_64.whl";
const ARCHIVE = "teenage-shark-0.1.0-x86_64-pc-windows-gnu.zip";

for (const browser of BROWSERS) {
  await describe(browser, async () => {
    const folder = copyOfSite();
    const site = await openSite(browser, folder);
    after(site.close);
    const page = await site.visit();
    const java = read("examples/Main.java");
    const isOffered = () => page.$eval("#command", (command) => command.checkVisibility());

    test("a new version is picked up with the code kept, and offers the files that it was built with", async () => {
      await judgeFile(page, save("Main.java", java));
      assert.equal(await isOffered(), false);
      await page.evaluate(() => navigator.serviceWorker.ready.then(() => {}));

      const [released] = [WHEEL, ARCHIVE, "notes.txt"].map((name) => dirname(save(`released/${name}`, name)));
      const index = join(folder, "index.html");
      writeFileSync(index, withDownloads(readFileSync(index, "utf8"), released, folder));
      await page.reload();
      await page.waitForSelector(".cm-line");
      assert.equal(await codeOf(page), java);
      await press(page, "#judge");
      assert.equal(await isOffered(), true);
      const files = await page.$$eval("#downloads a", (links) =>
        Promise.all(links.map(async ({ href }) => (await fetch(href)).text())),
      );
      assert.deepEqual(files.sort(), [ARCHIVE, WHEEL]);
      assert.match(
        await textOf(page, "#commands"),
        new RegExp(`pip install ${WHEEL}\nshark judge Main.java[^]*./shark judge`),
      );
    });

    test("a runtime that cannot start says why, with no wait for its time limit", async () => {
      const name = String(readdirSync(join(folder, "assets")).find((one) => one.startsWith("pyodide.asm.wasm")));
      const whole = readFileSync(join(folder, "assets", name));
      // Of the same length, which is checked: a name in gzip's header makes up the difference.
      const damaged = gzipSync(gunzipSync(whole).subarray(0, 1000));
      damaged[3] |= 8;
      const filler = Buffer.alloc(whole.length - damaged.length - 1, "x");
      writeFileSync(
        join(folder, "assets", name),
        Buffer.concat([damaged.subarray(0, 10), filler, Buffer.of(0), damaged.subarray(10)]),
      );
      assert.match(
        (await judgeFile(page, save("a.py", "print(1)"))).story,
        /says nothing about your program.*CompileError/,
      );
    });
  });
}
