// Fills in the sentences that Rust gives, in the language chosen.

/** @import { Blanks, Both, Lang, Resources } from "./data.js" */
import { label } from "./dom.js";

/** @typedef {{ [Key in keyof Blanks]: Blanks[Key] extends [] ? Key : never }[keyof Blanks]} PlainKey */

export class Words {
  /** @type {(() => void)[]} */
  #writers = [];

  /**
   * @param {Resources} resources
   * @param {Lang} lang
   */
  constructor(resources, lang) {
    this.templates = resources.words;
    this.lang = lang;
  }

  /**
   * @template {keyof Blanks} Key
   * @param {Key} key
   * @param {Key extends PlainKey ? [] : [Record<Blanks[Key][number], string | number>]} values
   */
  say(key, ...values) {
    const byName = /** @type {Record<string, string | number>} */ (values[0]);
    return this.pick(this.templates)[key].replace(/\{(\w+)\}/g, (_, name) => String(byName[name]));
  }

  /**
   * @template T
   * @param {Both<T>} both
   */
  pick(both) {
    return both[this.lang];
  }

  /**
   * Runs `write` now, and again whenever the language changes.
   * @param {() => void} write
   */
  keep(write) {
    this.#writers.push(write);
    write();
  }

  /**
   * @template {Element} T
   * @param {T} node
   * @param {PlainKey} key
   */
  text(node, key) {
    this.keep(() => node.replaceChildren(this.say(key)));
    return node;
  }

  /**
   * @template {Element} T
   * @param {T} node
   * @param {PlainKey} key
   */
  label(node, key) {
    this.keep(() => label(node, this.say(key)));
    return node;
  }

  /** @param {Lang} lang */
  setLanguage(lang) {
    this.lang = lang;
    for (const write of this.#writers) write();
  }
}

/** @param {number} heading */
export function arrow(heading) {
  return "↑↖←↙↓↘→↗"[heading - 1];
}

/**
 * Keeps phones from drawing the diagonal arrows as emoji.
 * @param {string} text
 */
export function plainArrows(text) {
  return text.replace(/[↖↙↘↗]/g, "$&\ufe0e");
}

/**
 * @param {number} cell
 * @returns {[number, number]}
 */
export function rowAndColumn(cell) {
  return [Math.floor(cell / 4), cell % 4];
}

/** @param {number} cell */
export function coordinates(cell) {
  return `(${rowAndColumn(cell)})`;
}
