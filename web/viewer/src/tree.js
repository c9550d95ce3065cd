// Draws the search tree. Meals with no choice between them share a row; a choice nests its rows.

/** @import { Fault } from "./data.js" */
/** @import { Replay } from "./replay.js" */
/** @import { Words } from "./words.js" */
import { button, fill, holdsFocus, html, label, reveal } from "./dom.js";
import { coordinates } from "./words.js";

export class TreeView {
  #box = html("div", { class: "tree" });
  #buttons;
  #current = 0;

  /**
   * @param {Replay} replay
   * @param {Words} words
   * @param {Fault | null} fault
   * @param {(position: number) => void} go
   */
  constructor(replay, words, fault, go) {
    this.positions = replay.positions;
    const bestLine = replay.lineThrough(0);
    this.#buttons = this.positions.map(({ eaten, children, score: total, best }, position) => {
      const isBest = bestLine.includes(position);
      const node = button("meal", () => go(position), `${isBest ? "★" : ""}${eaten.fish}`);
      node.classList.toggle("best", isBest);
      node.classList.toggle("fault", position === fault?.position);
      node.classList.toggle("skipped", position === fault?.skipped);
      words.keep(() => {
        const meal = words.say("jump_to", { fish: eaten.fish, cell: coordinates(eaten.cell) });
        const outlook = children.length
          ? words.say("tree_goes_on", { total, best })
          : words.say("tree_ends", { total });
        label(node, `${meal}: ${outlook}`);
      });
      return node;
    });
    this.#box.append(html("ul", {}, this.#branch(0)));
    if (fault) {
      this.#buttons[fault.position].after(words.text(html("small", { class: "bad" }), "page_tree_fault"));
      this.#buttons[fault.skipped ?? -1]?.after(words.text(html("small", { class: "bad" }), "page_mark_skipped"));
    }
    const hint = words.text(html("p", { class: "hint" }), "page_tree_hint");
    this.node = html("section", { class: "card tree-card" }, words.text(html("h2"), "page_tree"), hint, this.#box);
  }

  /**
   * @param {number} current
   * @param {number[]} line
   */
  show(current, line) {
    this.#current = current;
    this.#buttons.forEach((node, position) => {
      node.classList.toggle("on-line", line.includes(position));
      // One tab stop for the whole tree: the arrow keys move within it.
      fill(node, { "aria-current": position === current, tabindex: position === current ? 0 : -1 });
    });
    if (holdsFocus(this.#box)) this.#buttons[current].focus({ preventScroll: true });
    this.reveal();
  }

  reveal() {
    reveal(this.#box, this.#buttons[this.#current]);
  }

  /**
   * @param {number} first
   * @returns {HTMLElement}
   */
  #branch(first) {
    const row = html("div", { class: "row" }, this.#buttons[first]);
    let { children, score } = this.positions[first];
    while (children.length === 1) {
      row.append(this.#buttons[children[0]]);
      ({ children, score } = this.positions[children[0]]);
    }
    if (children.length === 0) {
      row.append(html("span", { class: "total" }, `= ${score}`));
      return html("li", {}, row);
    }
    return html("li", {}, row, html("ul", {}, ...children.map((child) => this.#branch(child))));
  }
}
