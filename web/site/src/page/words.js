// The sentences of src/report/text/site.rs, in the reader's language.

/** @import { Lang } from "../../../viewer/src/data.js" */
/** @import { Both } from "../messages.js" */
import { html } from "../../../viewer/src/dom.js";

export class Words {
  #templates;
  #preferences;

  /**
   * @param {Both<Record<string, string>>} templates
   * @param {{ lang: Lang }} preferences
   */
  constructor(templates, preferences) {
    this.#templates = templates;
    this.#preferences = preferences;
  }

  get lang() {
    return this.#preferences.lang;
  }

  /**
   * @param {string} name
   * @param {Record<string, string | number>} values
   */
  say(name, values = {}) {
    return this.#templates[this.lang][name].replace(/\{(\w+)\}/g, (_, key) => String(values[key]));
  }

  /** Words every element that has a `data-text` or a `data-label`.
   * @param {ParentNode} root */
  fill(root) {
    for (const element of root.querySelectorAll("[data-text]")) {
      element.replaceChildren(...withCode(this.say(String(element.getAttribute("data-text")))));
    }
    for (const element of root.querySelectorAll("[data-label]")) {
      const label = this.say(String(element.getAttribute("data-label")));
      element.setAttribute("aria-label", label);
      element.setAttribute("title", label);
    }
  }
}

/** @param {string} sentence `Backticks` mark code. */
export function withCode(sentence) {
  return sentence.split("`").map((part, index) => (index % 2 ? html("code", {}, part) : part));
}
