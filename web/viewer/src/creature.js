// The fish and the shark. Each keeps its element, so CSS transitions do the turning and swapping.

/** @import { Swimmer } from "./replay.js" */
import { fill, svg } from "./dom.js";
import { arrow, coordinates, rowAndColumn } from "./words.js";

const CELL_SIZE = 100;

/** Facing up, about the origin. */
const SHAPES = {
  fish: {
    fin: "M0 18 15 42Q0 35-15 42ZM18-2 33 13 16 14ZM-18-2-33 13-16 14Z",
    body: "M0-41C15-31 23-16 23-2S12 24 0 28C-12 24-23 12-23-2S-15-31 0-41Z",
    eyes: "M-8-23v.1M8-23v.1",
    "body round": "M0-27a27 27 0 100 54 27 27 0 000-54Z",
  },
  shark: {
    fin: "M0 26 17 47Q0 39-17 47ZM15-12Q33-2 41 17L14 8ZM-15-12Q-33-2-41 17L-14 8Z",
    body: "M0-48C13-39 20-24 20-8S10 24 0 38C-10 24-20 8-20-8S-13-39 0-48Z",
    ridge: "M0-13Q7 2 0 17-7 2 0-13Z",
    gills: "M-15-17l5 1M-16-12l5 1M15-17l-5 1M16-12l-5 1",
    eyes: "M-9-28v.1M9-28v.1",
  },
};

/** @param {number} cell */
export function centre(cell) {
  const [row, column] = rowAndColumn(cell);
  return { x: (column + 0.5) * CELL_SIZE, y: (row + 0.5) * CELL_SIZE };
}

export class Creature {
  /** @param {number} [id] None for the shark. */
  constructor(id) {
    const kind = id ? "fish" : "shark";
    const parts = Object.entries(SHAPES[kind]).map(([part, d]) => svg("path", { class: part, d }));
    this.shape = svg("g", { class: "turner" }, ...parts);
    this.node = svg("g", { class: `creature ${kind}`, role: "img" }, this.shape);
    if (!id) return;
    this.node.append(svg("text", {}, String(id)));
    // Bigger ids are warmer, so the tempting fish stand out.
    this.node.style.setProperty("--hue", String(200 - 11.5 * id));
  }

  /**
   * @param {Swimmer | undefined} swimmer None if it is not in the sea.
   * @param {string} name
   */
  show(swimmer, name) {
    this.node.classList.toggle("gone", !swimmer);
    fill(this.node, { "aria-hidden": !swimmer });
    if (!swimmer) return this.node;
    const { cell, heading, angle } = swimmer;
    const { x, y } = centre(cell);
    this.node.classList.toggle("no-heading", !heading);
    this.node.style.transform = `translate(${x}px, ${y}px)`;
    this.shape.style.transform = `rotate(${angle}deg)`;
    return fill(this.node, { "aria-label": `${name} ${coordinates(cell)} ${heading ? arrow(heading) : ""}` });
  }
}
