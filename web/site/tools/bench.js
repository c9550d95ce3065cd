// The site's speed targets, in each browser. $SHARK should be a release build.

import { BROWSERS, changed, inRepository, judgeFile, openSite, read, save, shark } from "../tests/harness.js";
import { compressedSize } from "../tests/size.js";

const ROUNDS = 3;
const PROGRAMS = {
  "Right Python": inRepository("examples/solution.py"),
  "Wrong Python": inRepository("web/site/examples/wrong.py"),
  "Wrong C++": inRepository("web/site/examples/wrong.cpp"),
  "Python that hangs": save(
    "hangs.py",
    changed(
      read("examples/solution.py"),
      "    sea[row][col] = EMPTY\n",
      "    sea[row][col] = EMPTY\n    while meal: pass\n",
    ),
  ),
};

/**
 * In seconds.
 * @param {() => Promise<unknown>} work
 */
async function timed(work) {
  const began = performance.now();
  await work();
  return (performance.now() - began) / 1000;
}

/** @param {() => Promise<unknown>} work */
async function median(work) {
  const times = [];
  for (let round = 0; round < ROUNDS; round++) times.push(await timed(work));
  return times.sort((a, b) => a - b)[ROUNDS >> 1];
}

process.env.SHARK ??= inRepository("target/release/shark");
for (const browser of BROWSERS) {
  const site = await openSite(browser);
  const page = await site.visit("#board");
  console.log(`${browser}: ${(compressedSize(site.requests) / 1e3).toFixed(0)} kB compressed before the first hunt`);
  await page.click("#tab-judge");
  for (const [name, path] of Object.entries(PROGRAMS)) {
    let printed = "";
    const native = await median(async () => (printed = (await shark("judge", path)).stdout));
    const judge = async () => {
      const { verdict, story } = await judgeFile(page, path);
      if (!printed.startsWith(verdict)) throw new Error(`The site and the command differ:\n${story}\n${printed}`);
    };
    const [first, loaded] = [await timed(judge), await median(judge)];
    const ratio = `${(loaded / native).toFixed(1)}× the command's ${native.toFixed(1)} s`;
    console.log(`  ${name}: ${loaded.toFixed(1)} s, ${ratio}. The first, with any loading: ${first.toFixed(1)} s`);
  }
  await site.close();
}
