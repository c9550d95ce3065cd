// Draws a sea: the cells, the creatures in them, and marks under and over those.

/** @import { Fault } from "./data.js" */
/** @import { Frame, Replay } from "./replay.js" */
/** @import { Words } from "./words.js" */
import { Creature, centre } from "./creature.js";
import { fill, holdsFocus, svg } from "./dom.js";
import { jumpTone, onEat } from "./jumps.js";
import { coordinates, plainArrows } from "./words.js";

export const CELLS = [...Array(16).keys()];

/**
 * @param {number} cell
 * @param {string} kind
 */
export function tile(cell, kind) {
  const { x, y } = centre(cell);
  return svg("rect", { class: kind, x: x - 47, y: y - 47, width: 94, height: 94, rx: 14, "data-cell": cell });
}

/** @param {SVGElement[]} layers From the bottom up. */
export function seaOf(...layers) {
  const axes = [0, 1, 2, 3].flatMap((index) => {
    const { x } = centre(index);
    return [svg("text", { x, y: -11 }, String(index)), svg("text", { x: -11, y: x }, String(index))];
  });
  const grid = svg("g", { class: "grid", "aria-hidden": true }, ...CELLS.map((cell) => tile(cell, "tile")), ...axes);
  return svg("svg", { class: "sea", viewBox: "-26 -26 434 434", role: "group" }, grid, ...layers);
}

/**
 * Words on a cell's top or bottom edge.
 * @param {number} cell
 * @param {"top" | "bottom"} edge
 * @param {string} text
 */
function badge(cell, edge, text) {
  const { x, y } = centre(cell);
  // Text cannot be measured before it is shown. Hangul and symbols are about twice as wide as Latin.
  const width = [...text].reduce((sum, character) => sum + (character > "~" ? 13 : 7.5), 10);
  const [middle, level] = edge === "top" ? [x + 49 - width / 2, y - 40] : [x, y + 39];
  return [
    svg("rect", { class: "badge", x: middle - width / 2, y: level - 10, width, height: 20, rx: 10 }),
    svg("text", { x: middle, y: level }, plainArrows(text)),
  ];
}

/** The sea of a hunt, in which the creatures move. */
export class SeaView {
  #marks = svg("g");
  #offers = svg("g");
  #faults = svg("g", { class: "faults" });
  #selection = svg("g");
  #cells = svg("g");
  #shark = new Creature();
  #fish;
  /** @type {Frame | undefined} */
  #shown;

  /**
   * @param {Replay} replay
   * @param {Words} words
   * @param {{ eat: (position: number) => void, pause: () => void, pickCell?: (cell: number) => void }} actions
   */
  constructor(replay, words, actions) {
    this.replay = replay;
    this.words = words;
    this.actions = actions;
    this.#fish = new Map(replay.start.map(({ fish }) => [fish, new Creature(fish)]));
    const creatures = [...this.#fish.values(), this.#shark].map(({ node }) => node);
    this.node = seaOf(this.#marks, ...creatures, this.#offers, this.#faults, this.#selection, this.#cells);
    words.label(fill(this.node, { tabindex: -1 }), "page_sea");
    const { pickCell } = actions;
    if (pickCell) this.#cells.append(...CELLS.map((cell) => cellButton(cell, () => pickCell(cell))));
  }

  /**
   * @param {Frame} frame
   * @param {number | undefined} next The position that playing on would go to.
   * @param {Fault | undefined} fault If it is at this frame.
   */
  show(frame, next, fault) {
    // A fish turns before it moves, and in reverse it moves back before it turns back.
    const previous = this.#shown;
    const within = previous?.position === frame.position ? frame.step - previous.step : 0;
    const { classList } = this.node;
    classList.toggle("turn-first", within === 1 && Boolean(frame.swim?.turn));
    classList.toggle("move-first", (within === -1 && Boolean(previous?.swim?.turn)) || frame.kind === "meal");
    this.#shown = frame;
    for (const [id, creature] of this.#fish) creature.show(frame.fish.get(id), String(id));
    this.#shark.show(frame.shark, this.words.say("shark"));

    const { ray, children } = this.replay.positions[frame.position];
    const marks = frame.shark ? [tile(frame.shark.cell, "lair"), ...ray.map((cell) => tile(cell, "ray"))] : [];
    // The fish that moved last need not be the one to blame.
    if (frame.swim && !fault) marks.push(tile(frame.swim.from, "left"), tile(frame.swim.to, "entered"));
    this.#marks.replaceChildren(...marks);
    const offered = frame.kind === "choice" ? children : [];
    this.#offers.replaceChildren(...offered.map((child) => this.#offer(child, child === next)));
    const faults = (fault?.marks ?? []).map(({ cell, tag }) =>
      svg("g", {}, tile(cell, "wrong"), ...(tag ? badge(cell, "bottom", `✗ ${this.words.pick(tag)}`) : [])),
    );
    this.#faults.replaceChildren(...faults);
    // A hidden cell would drop the focus, and the keys with it.
    if (frame.kind !== "start" && holdsFocus(this.#cells)) this.node.focus({ preventScroll: true });
    for (const layer of [this.#cells, this.#selection]) layer.style.display = frame.kind === "start" ? "" : "none";
  }

  /** @param {number[]} cells */
  select(cells) {
    this.#selection.replaceChildren(...cells.map((cell) => tile(cell, "selected")));
  }

  /**
   * A fish in reach, with the best total it leads to. The list of jumps is its keyboard twin.
   * @param {number} child
   * @param {boolean} isNext
   */
  #offer(child, isNext) {
    const { eaten, best } = this.replay.positions[child];
    const tone = jumpTone(this.replay, child);
    const node = svg(
      "g",
      { class: `offer ${tone} ${isNext ? "next" : ""}`, "data-offer": eaten.fish },
      svg("title", {}, this.words.say("page_eat", { fish: eaten.fish, best })),
      tile(eaten.cell, "ring"),
      ...badge(eaten.cell, "top", `${tone === "best" ? "★" : "≤"} ${best}`),
    );
    return onEat(node, this.actions.pause, () => this.actions.eat(child));
  }
}

/**
 * @param {number} cell
 * @param {() => void} action
 */
function cellButton(cell, action) {
  const node = fill(tile(cell, "cell-button"), { role: "button", tabindex: 0, "aria-label": coordinates(cell) });
  node.addEventListener("click", action);
  node.addEventListener("keydown", (event) => {
    if (event.key !== "Enter" && event.key !== " ") return;
    event.preventDefault();
    action();
  });
  return node;
}
