// The learner's source, with the line that has just run marked.

/** @import { WatchedRun } from "./data.js" */
/** @import { Words } from "./words.js" */
import { disarm, fill, html, reveal } from "./dom.js";

/** In pixels. A wider box shows most of any line, and moving it would only cut the starts of the others. */
const NARROW_SOURCE = 480;

export class SourceView {
  #rows;
  /** @type {HTMLElement | undefined} */
  #current;

  /**
   * @param {WatchedRun} run
   * @param {Words} words
   */
  constructor({ source, places, suspects }, words) {
    const number = (/** @type {number} */ index) => places[index]?.join(":") ?? index + 1;
    // The numbers are drawn by the style sheet, so that copying the code leaves them behind.
    this.#rows = source.map((text, index) => html("div", { "data-line": number(index) }, `${disarm(text)}\n`));
    for (const row of suspects.flatMap((line) => this.#rows[line - 1] ?? [])) {
      row.classList.add("suspect");
      words.keep(() => fill(row, { title: words.say("page_run_suspect") }));
    }
    const listing = html("div", { class: places.length > 0 ? "listing by-cell" : "listing" }, ...this.#rows);
    this.node = html("section", { class: "card source scrolls", tabindex: 0 }, listing);
    words.keep(() => fill(this.node, { "aria-label": words.say("page_source") }));
  }

  /**
   * @param {number} line From 1.
   * @param {boolean} isWrong
   */
  mark(line, isWrong) {
    this.#current?.removeAttribute("aria-current");
    this.#current = this.#rows[line - 1];
    if (this.#current) fill(this.#current, { "aria-current": true });
    this.node.classList.toggle("at-fault", isWrong);
    this.reveal();
  }

  /** @param {number} [line] The marked one, if none is given. */
  reveal(line) {
    const row = line ? this.#rows[line - 1] : this.#current;
    if (!row?.firstChild) return;
    reveal(this.node, row);
    // In a narrow box, a line that does not fit gives up as much of its indentation as it must.
    const text = new Range();
    text.selectNodeContents(row.firstChild);
    const start = text.getBoundingClientRect().left;
    text.setStart(row.firstChild, Math.max(0, (row.textContent ?? "").search(/\S/)));
    const { left, right } = text.getBoundingClientRect();
    const overflow = right + this.node.scrollLeft - this.node.getBoundingClientRect().right;
    this.node.scrollLeft =
      overflow > 0 && this.node.clientWidth < NARROW_SOURCE ? Math.min(left - start, Math.ceil(overflow)) : 0;
  }
}
