// Takes the pictures of the viewer in docs/.

import { copyFileSync, mkdirSync } from "node:fs";
import { join } from "node:path";
import { MIDDLING, ROOT, launch } from "../tests/browser.mjs";

const LAPTOP = { viewport: { width: 1280, height: 760 }, reducedMotion: "reduce" };

const { folder, judge, visit, open, close } = await launch();
const save = (page, name) => page.screenshot({ path: join(ROOT, "docs", name) });

for (const [lang, name] of Object.entries({ en: "viewer.png", ko: "viewer.ko.png" })) {
  const page = await open(MIDDLING, { lang, ...LAPTOP });
  await page.keyboard.press("g");
  await save(page, name);
}
copyFileSync(join(ROOT, "examples/wrong/one_slip.py"), join(folder, "solution.py"));
await save(await visit(judge(["solution.py"]).out, LAPTOP), "viewer.run.png");
mkdirSync(join(folder, "study"));
const group = [
  "solution",
  "wrong/one_slip",
  "wrong/several_faults",
  "wrong/half_written",
  "wrong/biggest_fish",
  "wrong/shallow_copy",
  "wrong/one_slip",
];
group.forEach((path, index) => copyFileSync(join(ROOT, `examples/${path}.py`), join(folder, `study/${index}.py`)));
const page = await visit(judge(["study"]).out, { viewport: { width: 1280, height: 620 } });
await page.click(".hide-names");
await save(page, "group.png");
await close();
