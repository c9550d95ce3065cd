// Runs cargo on the site's crates, for WebAssembly. As a script: node tools/cargo.js clippy -- -D warnings

import { execFileSync } from "node:child_process";
import { dirname, join } from "node:path";
import { fileURLToPath } from "node:url";

const TARGET = "wasm32-unknown-unknown";
const cwd = fileURLToPath(new URL("../wasm", import.meta.url));

/** @typedef {{ name: string, version: string, source: string | null, manifest_path: string }} Crate */

/** @returns {{ target_directory: string, packages: Crate[] }} */
export function metadata() {
  const words = ["metadata", "--locked", "--format-version=1", `--filter-platform=${TARGET}`];
  return JSON.parse(execFileSync("cargo", words, { cwd, encoding: "utf8", maxBuffer: 1 << 26 }));
}

/**
 * @param {string} command
 * @param {string[]} words
 * @returns {string} The folder that the target's profiles are built in.
 */
export function cargo(command, ...words) {
  const { packages, target_directory } = metadata();
  // The grammars are C, and this target has no C library. tree-sitter has headers for the little that they use.
  const language = /** @type {Crate} */ (packages.find(({ name }) => name === "tree-sitter-language"));
  const headers = join(dirname(language.manifest_path), "wasm", "include").replaceAll("\\", "/");
  const env = {
    ...process.env,
    CC_SHELL_ESCAPED_FLAGS: "1",
    CFLAGS_wasm32_unknown_unknown: `-I "${headers}" -include stddef.h -Dstatic_assert=_Static_assert`,
  };
  execFileSync("cargo", [command, "--locked", `--target=${TARGET}`, ...words], { cwd, env, stdio: "inherit" });
  return join(target_directory, TARGET);
}

if (process.argv[1] === fileURLToPath(import.meta.url)) cargo(process.argv[2], ...process.argv.slice(3));
