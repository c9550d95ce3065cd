// Reading <iostream> is nine tenths of a build, and a report takes about ten builds. So the headers that a
// source starts with are compiled once, and kept for its other versions and for the learner's next try.

/** @import { Tree } from "@yowasp/clang" */
/** @import { TextFile } from "../messages.js" */

const [HEADER, COMPILED] = ["judge_headers.h", "judge_headers.pch"];
/** Each is about 14 MB. A report uses one for each of three sets of flags. */
const MOST_KEPT = 6;
/** A library's header, or what cannot change the meaning of one. An instrumented copy starts with the probe. */
const LEADING =
  /#[ \t]*include[ \t]*<(.+?)>|\s+|\/\/.*(?<!\\)$|\/\*[^]*?\*\/|#[ \t]*(?:define (?:SHARK|_CRT)_|pragma warning|include "shark_).*/gmy;
/** These bear only on messages, or on the making of code. */
const LATE_FLAG = /^-(?:W|w$|ferror-limit|mllvm|wasm-)/;

/** @type {Map<string, Uint8Array>} */
const kept = new Map();

/**
 * What to add to a unit's build. Nothing if it would gain nothing, or might then mean something else.
 * @param {string} unit
 * @param {TextFile[]} files
 * @param {string[]} flags
 * @param {(words: string[], more: Tree) => Promise<Uint8Array>} compile With more files than the build's.
 * @returns {Promise<{ words: string[], more: Tree } | undefined>}
 */
export async function precompiled(unit, files, flags, compile) {
  const text = files.find(([path]) => path === unit)?.[1] ?? "";
  const includes = [...text.matchAll(LEADING)].filter(([, name]) => name);
  if (!includes.length || flags.includes("-include")) return undefined;
  // An error inside a header says where that was included. No one reads the errors of a build with no warnings.
  const place = (/** @type {number} */ index) =>
    flags.includes("-w") ? "" : `#line ${text.slice(0, index).split("\n").length} "${unit}"\n`;
  const header = includes.map((found) => `${place(found.index)}${found[0]}\n`).join("");
  // Some, such as <bits/stdc++.h>, are written for each source.
  const written = files.filter(([path]) => includes.some(([, name]) => path.endsWith(name)));
  const key = JSON.stringify([header, written, flags.filter((flag) => !LATE_FLAG.test(flag))]);
  const words = ["-x", "c++-header", HEADER, "-fpch-instantiate-templates", "-w"];
  // The unit's own build will tell what is wrong with a header.
  const bytes = kept.get(key) ?? (await compile(words, { [HEADER]: header }).catch(() => undefined));
  if (!bytes) return undefined;
  kept.delete(key);
  kept.set(key, bytes);
  if (kept.size > MOST_KEPT) kept.delete([...kept.keys()][0]);
  return { words: ["-include-pch", COMPILED], more: { [HEADER]: header, [COMPILED]: bytes } };
}
