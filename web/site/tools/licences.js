// The licences of everything that the built site carries, as one text.

import { readFileSync, readdirSync } from "node:fs";
import { dirname, join } from "node:path";
import { metadata } from "./cargo.js";

/** Compiled into the npm packages below, which do not bring these licences with them. */
const INSIDE_RUNTIMES = `Pyodide (MPL-2.0, source at https://github.com/pyodide/pyodide) contains CPython (PSF-2.0) and Emscripten (MIT).
@yowasp/clang (source at https://github.com/YoWASP/clang) contains LLVM, clang and libc++ (Apache-2.0 WITH LLVM-exception)
and wasi-libc (Apache-2.0 WITH LLVM-exception, Apache-2.0 or MIT).`;

/** @param {string} root The site's folder. */
export function licences(root) {
  /** @type {{ packages: Record<string, { version: string, license?: string, dev?: boolean }> }} */
  const lock = JSON.parse(readFileSync(join(root, "package-lock.json"), "utf8"));
  const npm = Object.entries(lock.packages)
    .filter(([path, { dev }]) => path && !dev)
    .map(([path, rest]) => ({ ...rest, name: path.replace(/.*node_modules\//, ""), folder: join(root, path) }));
  const crates = metadata().packages.map((crate) => ({ ...crate, folder: dirname(crate.manifest_path) }));

  /** Many share one text.
   * @type {Map<string, string[]>} */
  const holders = new Map();
  for (const { name, version, license, folder } of [...npm, ...crates]) {
    const files = readdirSync(folder, { withFileTypes: true });
    const texts = files
      .filter((file) => file.isFile() && /^(licen[cs]e|copying)/i.test(file.name))
      .map((file) => readFileSync(join(folder, file.name), "utf8").trim());
    for (const text of texts.length > 0 ? texts : [`Licence: ${license}`]) {
      holders.set(text, [...(holders.get(text) ?? []), `${name} ${version}`]);
    }
  }
  const entries = [...holders].map(([text, names]) => `${names.join(", ")}\n\n${text}`);
  return `${[INSIDE_RUNTIMES, ...entries].join(`\n\n${"=".repeat(80)}\n`)}\n`;
}
