// What the shark has eaten, and the jumps that it has next.

/** @import { Fault } from "./data.js" */
/** @import { Frame, Replay } from "./replay.js" */
/** @import { Words } from "./words.js" */
import { button, fill, holdsFocus, html } from "./dom.js";
import { coordinates } from "./words.js";

/** A ray has at most three cells. */
const MOST_JUMPS = 3;

/**
 * Whether the jump to `child` keeps the best total, is only the best that is left, or loses.
 * @param {Replay} replay
 * @param {number} child
 */
export function jumpTone(replay, child) {
  const { best, loss } = replay.positions[child];
  if (loss > 0) return "worse";
  return best === replay.best ? "best" : "best-left";
}

/**
 * Makes a click on `node` one meal.
 * @template {HTMLElement | SVGElement} T
 * @param {T} node
 * @param {() => void} pause So that playback cannot change what is under the pointer before it is released.
 * @param {() => void} eat
 */
export function onEat(node, pause, eat) {
  node.addEventListener("pointerdown", pause);
  node.addEventListener("click", (event) => {
    // The second click of a double click would land on a jump of the next meal.
    if (/** @type {MouseEvent} */ (event).detail <= 1) eat();
  });
  return node;
}

export class JumpsCard {
  #eaten = html("p", { class: "eaten" });
  #cost = html("span");
  #heading = html("h2", { class: "jumps-heading" });
  #none = html("p", { tabindex: -1 });
  #back;
  #rows;
  #list;
  /** @type {number[]} */
  #children = [];

  /**
   * @param {Replay} replay
   * @param {Words} words
   * @param {{ eat: (child: number) => void, pause: () => void, backToBest: () => void }} actions
   */
  constructor(replay, words, { eat, pause, backToBest }) {
    this.replay = replay;
    this.words = words;
    // The rows stay for good, and so does the focus on them.
    this.#rows = Array.from({ length: MOST_JUMPS }, (_, row) =>
      onEat(html("button", { type: "button" }), pause, () => eat(this.#children[row])),
    );
    this.#list = html("div", { class: "jumps" }, ...this.#rows, words.text(this.#none, "page_no_jumps"));
    this.#back = words.text(button("link back-to-best", backToBest), "page_back_to_best");
    const cost = html("p", { class: "cost" }, this.#cost, this.#back);
    this.node = html("div", {}, words.text(html("h2"), "page_eaten"), this.#eaten, cost, this.#heading, this.#list);
  }

  /**
   * @param {Frame} frame
   * @param {number[]} line The hunt being followed.
   * @param {Fault | null} fault
   */
  show({ kind, position }, line, fault) {
    const { replay, words } = this;
    const { score, best, children } = replay.positions[position];
    const hadFocus = holdsFocus(this.#list);
    const backHadFocus = holdsFocus(this.#back);

    const path = replay.pathTo(position);
    const total = html("strong", {}, String(kind === "start" ? 0 : score));
    this.#eaten.replaceChildren(path.length > 1 ? `${replay.eatenOn(path, " + ")} = ` : "", total);
    const cost = replay.best - best;
    this.#cost.textContent = cost > 0 ? words.say("path_costs", { best, cost }) : "";
    this.#back.hidden = line.every((index) => replay.positions[index].loss === 0);

    this.#heading.textContent = words.say(kind === "choice" ? "page_jumps_now" : "page_jumps_later");
    this.#children = children;
    this.#none.hidden = children.length > 0;
    this.#rows.forEach((row, index) => {
      row.hidden = index >= children.length;
      if (row.hidden) row.replaceChildren();
      else this.#drawRow(row, children[index], line.includes(children[index]), fault);
    });
    // The focus goes with the highlight, so that Enter eats the fish that is shown as chosen.
    const chosen = this.#rows[children.findIndex((child) => line.includes(child))] ?? this.#none;
    if (hadFocus || (backHadFocus && this.#back.hidden)) chosen.focus({ preventScroll: true });
  }

  /**
   * @param {HTMLElement} row
   * @param {number} child
   * @param {boolean} isChosen
   * @param {Fault | null} fault
   */
  #drawRow(row, child, isChosen, fault) {
    const { replay, words } = this;
    const { eaten, best, loss, parent } = replay.positions[child];
    const name = html("span", {}, words.say("jump_to", { fish: eaten.fish, cell: coordinates(eaten.cell) }));
    if (replay.positions[parent ?? 0].biggestChild === child) name.append(html("small", {}, words.say("biggest_tag")));
    if (fault?.skipped === child) name.append(html("small", { class: "bad" }, words.say("page_mark_skipped")));
    const bar = html("span", { class: "bar" });
    bar.style.setProperty("--share", `${(100 * best) / replay.best}%`);
    const tone = jumpTone(replay, child);
    const outlook = {
      best: `★ ${words.say("best_tag")}`,
      "best-left": words.say("page_best_from_here"),
      worse: words.say("page_loses", { cost: loss }),
    };
    row.replaceChildren(name, html("strong", {}, String(best)), bar, html("em", {}, outlook[tone]));
    fill(row, { class: `jump ${tone}`, "aria-current": isChosen, tabindex: isChosen ? 0 : -1 });
  }
}
