// The site's two speed targets, in each browser. $SHARK should be a release build.

import { BROWSERS, inRepository, judgeFile, openSite, shark } from "../tests/harness.js";
import { compressedSize } from "../tests/size.js";

const PROGRAM = inRepository("examples/solution.py");
const ROUNDS = 7;

/** @param {() => Promise<number>} measure */
async function median(measure) {
  const times = [];
  for (let round = 0; round < ROUNDS; round++) times.push(await measure());
  return times.sort((a, b) => a - b)[ROUNDS >> 1];
}

/** From the press to the verdict, by the page's own clock.
 * @returns {Promise<number>} */
function timeVerdict() {
  const [result, began] = [/** @type {HTMLElement} */ (document.getElementById("result")), performance.now()];
  document.getElementById("judge")?.click();
  return new Promise((resolve, reject) => {
    new MutationObserver((_, observer) => {
      if (result.dataset.state === "judging") return;
      observer.disconnect();
      if (result.dataset.tone === "good") resolve(performance.now() - began);
      else reject(new Error("the program was not accepted"));
    }).observe(result, { attributes: true });
  });
}

process.env.SHARK ??= inRepository("target/release/shark");
const native = await median(async () => {
  const began = performance.now();
  const { stdout, stderr } = await shark("judge", PROGRAM);
  if (!stdout.startsWith("AC")) throw new Error(stdout + stderr);
  return performance.now() - began;
});
console.log(`The command's verdict on examples/solution.py: ${native.toFixed(0)} ms, the median of ${ROUNDS}`);

for (const browser of BROWSERS) {
  const site = await openSite(browser);
  const page = await site.visit("#board");
  const size = compressedSize(site.requests);
  await page.click("#tab-judge");
  const began = performance.now();
  await judgeFile(page, PROGRAM);
  const first = performance.now() - began;
  const loaded = await median(() => page.evaluate(timeVerdict));
  console.log(`${browser}
  Before the first hunt:        ${(size / 1e3).toFixed(0)} kB compressed (target: under 1,000)
  First verdict, with loading:  ${first.toFixed(0)} ms
  Verdict with Pyodide loaded:  ${loaded.toFixed(0)} ms, ${(loaded / native).toFixed(1)}× the command's (target: 3×)`);
  await site.close();
}
