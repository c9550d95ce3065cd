// Draws the search tree. Meals with no choice between them share a row; a choice nests its rows.

class TreeView {
  /** @param {(position: number) => void} go */
  constructor(go) {
    this.root = byId("tree");
    const bestLine = lineThrough(0);
    this.buttons = positions.map((_, index) => {
      const star = bestLine.includes(index) ? "★" : "";
      const button = html("button", { class: star ? "meal best" : "meal" }, `${star}${mealAt(index).fish}`);
      button.addEventListener("click", () => go(index));
      return button;
    });
    this.root.append(html("ul", {}, this.branch(0)));
  }

  /**
   * @param {number} first
   * @returns {HTMLElement}
   */
  branch(first) {
    const row = html("div", { class: "row" }, this.buttons[first]);
    let { children, score } = positions[first];
    while (children.length === 1) {
      row.append(this.buttons[children[0]]);
      ({ children, score } = positions[children[0]]);
    }
    if (children.length === 0) {
      row.append(html("span", { class: "total" }, `= ${score}`));
      return html("li", {}, row);
    }
    return html("li", {}, row, html("ul", {}, ...children.map((child) => this.branch(child))));
  }

  translate() {
    positions.forEach(({ children, score: total, best }, index) => {
      const { fish, at } = mealAt(index);
      const outlook = say(children.length ? "tree_goes_on" : "tree_ends", { total, best });
      label(this.buttons[index], `${say("jump_to", { fish, cell: coordinates(at) })}: ${outlook}`);
    });
  }

  /**
   * @param {number} current
   * @param {number[]} line
   */
  show(current, line) {
    this.buttons.forEach((button, index) => {
      button.classList.toggle("on-line", line.includes(index));
      button.ariaCurrent = String(index === current);
      // One tab stop for the whole tree: the arrow keys move within it.
      button.tabIndex = index === current ? 0 : -1;
    });
    const button = this.buttons[current];
    if (this.root.contains(document.activeElement)) button.focus({ preventScroll: true });
    // Only the tree scrolls: on a phone, `scrollIntoView` would pull the sea off the screen.
    const offset = button.offsetTop - this.root.scrollTop;
    if (offset < 0 || offset > this.root.clientHeight - button.offsetHeight) {
      this.root.scrollTop = button.offsetTop - this.root.clientHeight / 2;
    }
  }
}
