// Writes pages with the built `shark` and opens them in the Chromium on PATH (or in $CHROMIUM).

import { execFileSync, spawnSync } from "node:child_process";
import { existsSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { delimiter, join } from "node:path";
import { fileURLToPath, pathToFileURL } from "node:url";
import { chromium } from "playwright-core";

export const SMALL = "2 7 7 6 15 6 9 4/6 3 11 7 1 7 12 4/5 5 4 2 8 2 14 3/13 7 10 6 16 1 3 3";
export const MIDDLING = "14 7 8 5 2 2 13 4/7 3 10 6 9 2 15 8/5 8 3 1 11 8 16 3/4 8 1 5 12 4 6 7";
export const HUGE = "16 5 5 3 4 8 15 3/1 7 6 7 2 6 3 6/8 8 11 6 14 4 10 2/9 5 7 6 12 5 13 4";

const shark = process.env.SHARK ?? fileURLToPath(new URL("../../target/debug/shark", import.meta.url));

export function explain(board, ...args) {
  return execFileSync(shark, ["explain", ...args], { input: board, encoding: "utf8", stdio: "pipe" });
}

export async function launch() {
  const onPath = process.env.PATH.split(delimiter).map((folder) => join(folder, "chromium"));
  const executablePath = process.env.CHROMIUM ?? onPath.find(existsSync);
  if (!executablePath) throw new Error("install chromium, or set CHROMIUM to a browser's path");
  const browser = await chromium.launch({ executablePath, args: ["--disable-gpu", "--disable-quic"] });
  const folder = mkdtempSync(join(tmpdir(), "shark-pages-"));
  const problems = [];
  let pages = 0;

  function open(board, { name = "board.txt", lang = "en", args = [], ...options } = {}) {
    const [file, out] = [join(folder, name), join(folder, `${pages++}.html`)];
    writeFileSync(file, board);
    explain("", file, "--lang", lang, "--html", out, ...args);
    return visit(out, options);
  }

  /** The page of the verdict on a program that makes `mistake`. */
  function openVerdict(mistake) {
    const out = join(folder, `${pages++}.html`);
    spawnSync(shark, ["judge", "--lang", "en", "--html", out, "--", shark, "solve", "--mistake", mistake]);
    return visit(out, {});
  }

  async function visit(out, { fragment = "", ...context }) {
    const url = pathToFileURL(out).href;
    const page = await browser.newPage(context);
    page.on("console", (message) => problems.push(message.text()));
    page.on("pageerror", (error) => problems.push(error.message));
    page.on("request", (request) => request.url().startsWith(url) || problems.push(request.url()));
    await page.goto(url + fragment);
    return page;
  }

  async function close() {
    await browser.close();
    rmSync(folder, { recursive: true });
  }

  return { open, openVerdict, close, problems };
}
