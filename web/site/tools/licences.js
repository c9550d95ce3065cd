// The licences of everything that the built site carries, as one text.

import { existsSync, readFileSync, readdirSync, statSync } from "node:fs";
import { basename, dirname, join, parse } from "node:path";
import { fileURLToPath } from "node:url";
import { metadata } from "./cargo.js";

const REPOSITORY = fileURLToPath(new URL("../../..", import.meta.url));
const LICENCE_NAME = /^(licen[cs]e|copying|copyright|notice)(?!.*\.rs$)/i;
/** The Mozilla Public License asks that we say where the source is. */
const PREFACE = "This site carries the software below. Pyodide's source is at https://github.com/pyodide/pyodide.";

/** @typedef {[label: string, path: string]} LicenceFile */

/**
 * Those anywhere in a package's folder, and those kept in licences/ because it ships without them.
 * @param {string} name
 * @param {string} [folder]
 */
export function licenceFiles(name, folder) {
  const kept = join(REPOSITORY, "licences", name);
  /** @type {LicenceFile[]} */
  const files = (existsSync(kept) ? readdirSync(kept) : []).map((file) => [parse(file).name, join(kept, file)]);
  if (folder) {
    for (const path of readdirSync(folder, { recursive: true, encoding: "utf8" }).sort()) {
      const file = join(folder, path);
      if (LICENCE_NAME.test(basename(path)) && statSync(file).isFile()) files.push([path, file]);
    }
  }
  if (files.length === 0) throw new Error(`${name} ships no licence text: put its text in licences/${name}/`);
  return files;
}

/** @param {string} root The site's folder. */
export function licences(root) {
  /** @type {{ packages: Record<string, { version: string, dev?: boolean }> }} */
  const lock = JSON.parse(readFileSync(join(root, "package-lock.json"), "utf8"));
  const npm = Object.entries(lock.packages)
    .filter(([path, { dev }]) => path && !dev)
    .map(([path, { version }]) => ({ version, name: path.replace(/.*node_modules\//, ""), folder: join(root, path) }));
  const crates = metadata()
    .packages.filter(({ source }) => source)
    .map((crate) => ({ ...crate, folder: dirname(crate.manifest_path) }));

  /** @type {Map<string, LicenceFile[]>} */
  const parts = new Map([
    ["teenage-shark", ["LICENSE-APACHE", "LICENSE-MIT"].map((name) => [name, join(REPOSITORY, name)])],
    ["The Rust standard library", licenceFiles("rust-std")],
  ]);
  for (const { name, version, folder } of [...npm, ...crates])
    parts.set(`${name} ${version}`, licenceFiles(name, folder));

  /** Many share one text, which is given once.
   * @type {Map<string, string>} */
  const holders = new Map();
  for (const [name, files] of parts) {
    for (const [label, path] of files) {
      const text = readFileSync(path, "utf8").trim();
      holders.set(text, `${holders.get(text) ?? ""}${name} (${label})\n`);
    }
  }
  const entries = [...holders].map(([text, names]) => `${names}\n${text}`);
  return `${[PREFACE, ...entries].join(`\n\n${"=".repeat(80)}\n`)}\n`;
}
