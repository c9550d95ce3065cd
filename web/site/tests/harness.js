// Serves the built site under a sub-path, and drives it in the Chromium and the Firefox on PATH.

/** @import { Browser, KeyInput, Page } from "puppeteer-core" */
/** @import { AddressInfo } from "node:net" */
import { execFile } from "node:child_process";
import { once } from "node:events";
import { cpSync, existsSync, mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { createServer } from "node:http";
import { tmpdir } from "node:os";
import { delimiter, dirname, join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { fileURLToPath } from "node:url";
import puppeteer from "puppeteer-core";
import { DOUBLE_TAP_MS } from "../src/page/gestures.js";
import { DIST, files } from "../tools/serve.js";

export const BROWSERS = (process.env.BROWSERS ?? "chromium,firefox-esr").split(",");
const SUB_PATH = "/some/folder/";
/** Long enough for clang on a busy machine. */
const PATIENCE_MS = Number(process.env.PATIENCE_MS ?? 300_000);

/** @param {string} path From the repository's root. */
export const inRepository = (path) => fileURLToPath(new URL(`../../../${path}`, import.meta.url));
/** @param {string} path */
export const read = (path) => readFileSync(inRepository(path), "utf8");

const scratch = mkdtempSync(join(tmpdir(), "shark-site-"));
process.on("exit", () => rmSync(scratch, { recursive: true, force: true }));

/**
 * @param {string} name
 * @param {string | Uint8Array} contents
 */
export function save(name, contents) {
  mkdirSync(dirname(join(scratch, name)), { recursive: true });
  writeFileSync(join(scratch, name), contents);
  return join(scratch, name);
}

/**
 * @param {string[]} words
 * @returns {Promise<{ stdout: string, stderr: string }>}
 */
export function shark(...words) {
  const command = process.env.SHARK ?? inRepository("target/debug/shark");
  const lang = words.includes("--lang") ? [] : ["--lang", "en"];
  return new Promise((resolve, reject) => {
    // A rejected program or a bad board is an exit status, and no error of ours.
    execFile(command, [...lang, ...words], (error, stdout, stderr) =>
      error && typeof error.code !== "number" ? reject(error) : resolve({ stdout, stderr }),
    );
  });
}

/** @param {string} name */
function launch(name) {
  const executablePath = String(process.env.PATH)
    .split(delimiter)
    .map((folder) => join(folder, name))
    .find(existsSync);
  if (!executablePath) throw new Error(`${name} is not on the PATH`);
  const common = { executablePath, timeout: PATIENCE_MS, protocolTimeout: PATIENCE_MS };
  if (name.startsWith("firefox")) return puppeteer.launch({ ...common, browser: "firefox" });
  const asRoot = process.getuid?.() === 0 ? ["--no-sandbox"] : [];
  const args = ["--disable-gpu", "--disable-quic", "--disable-component-update", ...asRoot];
  return puppeteer.launch({ ...common, args });
}

/** A copy of the built site, to change. */
export function copyOfSite() {
  const folder = mkdtempSync(join(scratch, "site-"));
  cpSync(DIST, folder, { recursive: true });
  return folder;
}

/** @param {string} name A browser's. */
export async function openSite(name, folder = DIST) {
  const serveFile = files(folder);
  /** Every path that the server was asked for.
   * @type {string[]} */
  const requests = [];
  /** Paths that are not found, and whether the server answers at all. */
  const outage = { pattern: /^$/, isTotal: false };
  const server = createServer((request, response) => {
    const path = String(request.url);
    requests.push(path);
    if (outage.isTotal) return void request.socket.destroy();
    if (!path.startsWith(SUB_PATH) || outage.pattern.test(path)) return void response.writeHead(404).end();
    request.url = path.slice(SUB_PATH.length - 1);
    serveFile(request, response);
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  const url = `http://127.0.0.1:${/** @type {AddressInfo} */ (server.address()).port}${SUB_PATH}`;
  /** @type {Browser} */
  const browser = await launch(name);
  /** Uncaught errors, and requests to any other place.
   * @type {string[]} */
  const problems = [];

  async function visit(fragment = "", { language = "en-US", width = 1280, height = 800, isSite = true } = {}) {
    const page = await browser.newPage();
    page.setDefaultTimeout(PATIENCE_MS);
    page.on("pageerror", (error) => problems.push(String(error)));
    page.on("request", (request) => {
      if (/^(https?|wss?):/.test(request.url()) && !request.url().startsWith(url)) problems.push(request.url());
    });
    await page.setViewport({ width, height });
    await page.evaluateOnNewDocument((tag) => {
      Object.defineProperty(navigator, "languages", { value: [tag] });
    }, language);
    await page.goto(url + fragment);
    if (isSite) await page.waitForSelector("#site:not([hidden])");
    return page;
  }

  async function close() {
    await browser.close();
    server.close();
  }

  return { url, visit, close, requests, outage, problems };
}

/**
 * All the text in an element, shadow roots included.
 * @param {Page} page
 * @param {string} selector
 */
export function textOf(page, selector) {
  return page.$eval(selector, (element) => {
    /** @type {(node: Node) => string} */
    const text = (node) => {
      if (node instanceof Text) return node.data;
      const root = (node instanceof Element && node.shadowRoot) || node;
      return node instanceof HTMLStyleElement ? "" : [...root.childNodes].map(text).join("");
    };
    return text(element);
  });
}

/** The editor's whole text, which it draws only in part.
 * @param {Page} page */
export function codeOf(page) {
  return page.evaluate(() => String(JSON.parse(sessionStorage.getItem("teenage-shark-draft") ?? "{}").text));
}

/**
 * @param {Page} page
 * @param {string} path
 */
export async function openFile(page, path) {
  await (await page.$("input#file"))?.uploadFile(path);
  await page.waitForFunction(() => !(/** @type {HTMLInputElement} */ (document.getElementById("file")).value));
}

/** When each button, or its row, was last pressed.
 * @type {Map<string, number>} */
const pressed = new Map();

/** A click that is not taken for the second half of a double tap.
 * @param {Page} page
 * @param {string} selector */
export async function press(page, selector) {
  const area = selector === "#judge" ? selector : "#actions";
  await sleep(Math.max(0, (pressed.get(area) ?? 0) + DOUBLE_TAP_MS + 20 - Date.now()));
  await page.click(selector);
  pressed.set(area, Date.now());
}

/**
 * @param {Page} page
 * @param {KeyInput} key
 */
export async function pressWithControl(page, key) {
  await page.keyboard.down("Control");
  await page.keyboard.press(key);
  await page.keyboard.up("Control");
}

/** Pastes over all that is in the editor.
 * @param {Page} page
 * @param {string} text */
export async function paste(page, text) {
  await page.focus(".cm-content");
  await pressWithControl(page, "a");
  await page.evaluate((text) => {
    const event = new Event("paste", { bubbles: true, cancelable: true });
    document.activeElement?.dispatchEvent(Object.assign(event, { clipboardData: { getData: () => text } }));
  }, text);
}

/** What the page shows, once the judging that has begun is over.
 * @param {Page} page */
export async function outcome(page) {
  await page.waitForSelector("#result:not([data-state=judging], [data-state=idle])");
  // A broken rule's example may have a board of its own, before the counterexample.
  const board = (await page.$$("#story >>> .board pre")).at(-1);
  return {
    verdict: (await textOf(page, "#headline")).split(" ")[0],
    board: await board?.evaluate((element) => element.textContent),
    story: await textOf(page, "#story"),
  };
}

/**
 * @param {Page} page
 * @param {string} path
 */
export async function judgeFile(page, path) {
  await openFile(page, path);
  await press(page, "#judge");
  return outcome(page);
}

/** A right program with one change.
 * @param {string} text
 * @param {string} from
 * @param {string} to */
export function changed(text, from, to) {
  if (!text.includes(from)) throw new Error(`the program no longer has ${from}`);
  return text.replace(from, () => to);
}
