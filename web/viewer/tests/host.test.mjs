// The viewer as modules, inside a page that has an editor, styles and an address of its own.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { after, afterEach, test } from "node:test";
import { MIDDLING, ROOT, SMALL, launch } from "./browser.mjs";
import { style, texts } from "./page.mjs";

const HOST = `<!doctype html><link rel="stylesheet" href="theme.css"><link rel="icon" href="data:,">
  <style>button, .sea { display: none }</style>
  <textarea></textarea><p class="card">host</p><div id="a"></div><div id="b"></div>`;

const { browser, explain, closePages, close } = await launch();
after(close);
afterEach(closePages);

const contentsOf = (board) => JSON.parse(readFileSync(explain(board), "utf8").match(/json">(.*?)<\/script>/s)[1]);
const [small, middling] = [SMALL, MIDDLING].map(contentsOf);

/** A page with `Viewer`, `drawSections`, `resources`, `small` and `middling` in its window. */
async function host() {
  const page = await browser.newPage();
  // Every request is answered here, from the sources.
  await page.route("**/*", (route) => {
    const name = new URL(route.request().url()).pathname.slice(1);
    return route.fulfill(
      name ? { path: join(ROOT, "web/viewer/src", name) } : { contentType: "text/html", body: HOST },
    );
  });
  await page.goto("http://host.test/#mine");
  const values = { resources: small.resources, small: small.data, middling: middling.data, heard: [] };
  await page.evaluate(async (values) => {
    Object.assign(window, values, await import("./viewer.js"), await import("./sections.js"));
    window.mount = (id, options) =>
      new window.Viewer(document.getElementById(id), values.resources, { lang: "en", ...options });
  }, values);
  return page;
}

test("two viewers share nothing with each other or with their host", async () => {
  const page = await host();
  await page.evaluate(`
    mount("a", { onMove: (...move) => heard.push(move) }).show(small);
    mount("b", { lang: "ko" }).show(middling, "14-8/0");`);
  assert.ok(await page.isVisible("#a .sea"));
  assert.equal(await style(page, "body > .card", "borderTopWidth"), "0px");

  await page.locator("textarea").pressSequentially("g l?");
  await page.keyboard.press("ArrowRight");
  assert.equal(await page.inputValue("textarea"), "g l?");
  await page.click("#a .sentence");
  await page.keyboard.press("ArrowRight");
  await page.click("#a .jump >> nth=2");
  assert.deepEqual(await page.evaluate("heard"), [
    ["2/0", false],
    ["2-7/0", true],
  ]);
  assert.deepEqual(await texts(page, ".eaten"), ["2 + 7 = 9", "14 + 8 = 22"]);
  assert.deepEqual(await page.evaluate("[location.hash, history.state, localStorage.length]"), ["#mine", null, 0]);
});

test("a viewer shows one board after another, changes language in place, and goes without a trace", async () => {
  const page = await host();
  await page.clock.install();
  await page.evaluate(`window.viewer = mount("a", { onMove: (address) => heard.push(address) }); viewer.show(small)`);
  await page.click(".play");
  await page.evaluate(`viewer.show(middling, "14-9/2"); viewer.setLanguage("ko"); heard.length = 0`);
  await page.clock.runFor(5000);
  assert.deepEqual(await page.evaluate("[viewer.address, heard]"), ["14-9/2", []]);
  assert.equal(await page.locator(".meal").count(), 16);
  assert.match(await page.textContent(".sentence"), /물고기/);

  await page.click(".play");
  await page.evaluate("viewer.destroy(); heard.length = 0");
  await page.clock.runFor(5000);
  assert.deepEqual(await page.evaluate("[a.innerHTML, heard]"), ["", []]);
});

test("a host can edit on the board as given, by keyboard too", async () => {
  const page = await host();
  await page.evaluate(`
    const viewer = mount("a", { onCell(...cell) { heard.push(cell); viewer.show(middling); viewer.markCells([cell]); } });
    viewer.show(small);`);
  await page.click(".cell-button[data-cell='6']");
  await page.keyboard.press("Tab");
  await page.keyboard.press("Enter");
  assert.deepEqual(await page.evaluate("heard"), [
    [1, 2],
    [1, 3],
  ]);
  assert.equal(await page.getAttribute(".selected", "data-cell"), "7");
  await page.keyboard.press("ArrowRight");
  assert.equal(await page.locator(".cell-button:visible").count(), 0);
});

test("sections keep a user's text as text, and draw backticks as code", async () => {
  const plain = (text) => ({ text, tone: "plain" });
  const number = { line: 7, shown: 7 };
  const blocks = [
    { kind: "paragraph", label: plain("help"), text: "set `a<b>` and ` alone" },
    { kind: "output", lines: [plain("`x` \u001b[2J \u202e<i>")], whole: null },
    { kind: "source", file: "풀이.py", number, before: "\t", marked: "칸[`y`]", after: " = <u>", note: "is `0`" },
    { kind: "change", caption: null, lines: [{ sign: "+", number, text: "\t칸[x] = 1" }] },
  ];
  const page = await host();
  await page.evaluate(
    (sections) => {
      const { drawSections, resources, heard } = window;
      document.body.append(drawSections(sections, resources, { lang: "en", onLine: (line) => heard.push(line) }));
    },
    [
      { heading: plain("`main`"), blocks },
      { heading: plain("empty"), blocks: [] },
    ],
  );
  assert.deepEqual(await texts(page, "code"), ["main", "a<b>", "칸[`y`] = <u>", "0", "칸[x] = 1"]);
  assert.equal(await page.textContent(".sections p"), "help: set a<b> and ` alone");
  assert.equal(await page.textContent("pre"), "`x` \\u{1b}[2J \\u{202e}<i>\n");
  assert.equal(await page.locator("h3").count(), 1);
  await page.click(".snippet .number");
  assert.deepEqual(await page.evaluate("heard"), [7]);
});
