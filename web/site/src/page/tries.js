// The stages of the last try at each program, to say what has changed since.

/** @import { Stages } from "../messages.js" */
/** @import { Code } from "./draft.js" */

export class Tries {
  /** By the file's name.
   * @type {Map<string, { lines: Set<string>, stages: Stages }>} */
  #last = new Map();

  /**
   * @param {Code} code
   * @param {Stages} stages
   */
  keep({ name, text }, stages) {
    this.#last.set(name, { lines: linesOf(text), stages });
  }

  /**
   * All pasted code in a language has one name, so it must also share half the lines of the shorter of the two.
   * @param {Code} code
   */
  before({ name, text }) {
    const [last, lines] = [this.#last.get(name), linesOf(text)];
    const shared = [...lines].filter((line) => last?.lines.has(line));
    return last && 2 * shared.length >= Math.min(lines.size, last.lines.size) ? last.stages : undefined;
  }
}

/** @param {string} text */
function linesOf(text) {
  const lines = text.split("\n").map((line) => line.replace(/\s/g, ""));
  return new Set(lines.filter((line) => /\w/.test(line)));
}
