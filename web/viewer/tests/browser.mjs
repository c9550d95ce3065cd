// Writes pages with the built `shark` ($SHARK), and opens them in the Chromium on PATH.

import assert from "node:assert/strict";
import { execFileSync, spawnSync } from "node:child_process";
import { existsSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { delimiter, join } from "node:path";
import { fileURLToPath, pathToFileURL } from "node:url";
import { chromium } from "playwright-core";

export const SMALL = "2 7 7 6 15 6 9 4/6 3 11 7 1 7 12 4/5 5 4 2 8 2 14 3/13 7 10 6 16 1 3 3";
export const MIDDLING = "14 7 8 5 2 2 13 4/7 3 10 6 9 2 15 8/5 8 3 1 11 8 16 3/4 8 1 5 12 4 6 7";
export const HUGE = "16 5 5 3 4 8 15 3/1 7 6 7 2 6 3 6/8 8 11 6 14 4 10 2/9 5 7 6 12 5 13 4";

export const ROOT = fileURLToPath(new URL("../../../", import.meta.url));
export const SHARK = process.env.SHARK ?? join(ROOT, "target/debug/shark");

const PHONE = { hasTouch: true, isMobile: true };
export const UPRIGHT = { ...PHONE, viewport: { width: 360, height: 680 } };
export const SIDEWAYS = { ...PHONE, viewport: { width: 780, height: 340 } };

export function shark(args, input = "") {
  return execFileSync(SHARK, args, { input, encoding: "utf8", stdio: "pipe" });
}

/** A browser named by its environment variable, or else found on PATH. */
export function executable(variable, name) {
  const onPath = process.env.PATH.split(delimiter).map((folder) => join(folder, name));
  const found = process.env[variable] ?? onPath.find(existsSync);
  if (!found) throw new Error(`install ${name}, or set ${variable} to a browser's path`);
  return found;
}

/** Writes pages into a folder of its own. */
export function writer() {
  const folder = mkdtempSync(join(tmpdir(), "shark-pages-"));
  let pages = 0;
  const newFile = () => join(folder, `${pages++}.html`);
  const asking = (lang) => (lang ? ["--lang", lang] : []);

  /** Returns the page's file. */
  function explain(board, { name = "board.txt", lang = "en", args = [], out = newFile() } = {}) {
    const file = join(folder, name);
    writeFileSync(file, board);
    shark(["explain", file, ...asking(lang), "--html", out, ...args]);
    return out;
  }

  /** Returns the page's file, and what the terminal says. */
  function judge(args, { lang = "en" } = {}) {
    const out = newFile();
    const options = [...asking(lang), "--html", out, "--wall-limit", "60", "--jobs", "1"];
    const { status, stdout, stderr } = spawnSync(SHARK, ["judge", ...options, ...args], {
      cwd: folder,
      encoding: "utf8",
    });
    assert.equal(status, 1, stderr);
    return { out, terminal: stdout };
  }

  return { folder, explain, judge, remove: () => rmSync(folder, { recursive: true }) };
}

export async function launch() {
  const args = ["--disable-gpu", "--disable-quic"];
  const browser = await chromium.launch({ executablePath: executable("CHROMIUM", "chromium"), args });
  const { folder, explain, judge, remove } = writer();
  const problems = [];

  async function visit(out, { fragment = "", ...context } = {}) {
    const url = pathToFileURL(out).href;
    const page = await browser.newPage(context);
    page.on("console", (message) => problems.push(message.text()));
    page.on("pageerror", (error) => problems.push(error.message));
    page.on(
      "request",
      (request) => [url, "data:"].some((ours) => request.url().startsWith(ours)) || problems.push(request.url()),
    );
    await page.goto(url + fragment);
    return page;
  }

  function open(board, { name, lang, args, ...context } = {}) {
    return visit(explain(board, { name, lang, args }), context);
  }

  /** Closes the pages, none of which may have complained or asked for anything. */
  async function closePages() {
    for (const context of browser.contexts()) await context.close();
    assert.deepEqual(problems.splice(0), [], "console output or requests");
  }

  async function close() {
    await browser.close();
    remove();
  }

  return { browser, folder, explain, judge, visit, open, closePages, close };
}
