// Replays the moves that Rust computed. No rule of the puzzle is known here.

/** @import { Hunts, Swim } from "./data.js" */

/**
 * @typedef {object} Swimmer
 * @property {number} cell
 * @property {number | null} heading Null where it is not known.
 * @property {number} angle Degrees clockwise from up, never wrapped, so that a turn animates the way it went.
 */

/**
 * One step of a hunt, with the sea as it stands after it.
 * @typedef {object} Frame
 * @property {"start" | "meal" | "swim" | "choice"} kind
 * @property {number} position
 * @property {number} step Within the position: -1 before the first meal, 0 the meal, each fish, then the choice.
 * @property {Map<number, Swimmer>} fish
 * @property {Swimmer | undefined} shark
 * @property {Swim} [swim]
 */

/** A step past the last of any position, and so the shark's choice. */
export const CHOICE = Infinity;

/**
 * @param {{ cell: number, heading: number | null }} place
 * @returns {Swimmer}
 */
export function swimmerAt({ cell, heading }) {
  return { cell, heading, angle: -45 * ((heading ?? 1) - 1) };
}

export class Replay {
  /** @param {Hunts} hunts */
  constructor({ start, positions, greedy }) {
    this.start = start;
    this.positions = positions;
    this.greedy = greedy;
    this.best = positions[0].best;
  }

  /** @param {number} position */
  fishAt(position) {
    return this.positions[position].eaten.fish;
  }

  /**
   * The positions from the root to this one.
   * @param {number} position
   * @returns {number[]}
   */
  pathTo(position) {
    const { parent } = this.positions[position];
    return parent === null ? [position] : [...this.pathTo(parent), position];
  }

  /**
   * @param {number[]} path
   * @param {string} separator
   */
  eatenOn(path, separator) {
    return path.map((position) => this.fishAt(position)).join(separator);
  }

  /**
   * The whole hunt that goes through this position, and is the best from there on.
   * @param {number} position
   * @returns {number[]}
   */
  lineThrough(position) {
    const { bestChild } = this.positions[position];
    return bestChild === null ? this.pathTo(position) : this.lineThrough(bestChild);
  }

  /**
   * Every step of a hunt.
   * @param {number[]} line
   */
  framesOf(line) {
    const fish = new Map(this.start.map((placed) => [placed.fish, swimmerAt(placed)]));
    const swimmer = (/** @type {number} */ id) => /** @type {Swimmer} */ (fish.get(id));
    /** @type {Swimmer | undefined} */
    let shark;
    /** @type {Frame[]} */
    const frames = [{ kind: "start", position: 0, step: -1, fish: new Map(fish), shark }];

    for (const position of line) {
      const { eaten, swims } = this.positions[position];
      let step = 0;
      /** @param {Pick<Frame, "kind" | "swim">} details */
      const record = (details) => frames.push({ ...details, position, step: step++, fish: new Map(fish), shark });
      const prey = swimmer(eaten.fish);
      // The shark turns the short way round.
      shark = { ...prey, angle: prey.angle + 360 * Math.round(((shark ?? prey).angle - prey.angle) / 360) };
      fish.delete(eaten.fish);
      record({ kind: "meal" });
      for (const swim of swims) {
        const angle = swimmer(swim.fish).angle - (swim.turn?.degrees ?? 0);
        fish.set(swim.fish, { cell: swim.to, heading: swim.heading, angle });
        if (swim.swapped) fish.set(swim.swapped, { ...swimmer(swim.swapped), cell: swim.from });
        record({ kind: "swim", swim });
      }
      record({ kind: "choice" });
    }
    return frames;
  }

  /**
   * The ids eaten, then the step, as `14-3-9/5`. Links keep this form.
   * @param {Frame} frame
   */
  addressOf({ kind, position, step }) {
    return kind === "start" ? "start" : `${this.eatenOn(this.pathTo(position), "-")}/${step}`;
  }

  /**
   * As much of an address as this board has.
   * @param {string} address
   */
  parseAddress(address) {
    const [path, step] = address.split("/");
    const [first, ...later] = path.split("-").map(Number);
    if (first !== this.fishAt(0)) return { position: 0, step: -1 };
    let position = 0;
    for (const id of later) {
      const child = this.positions[position].children.find((index) => this.fishAt(index) === id);
      if (child === undefined) return { position, step: CHOICE };
      position = child;
    }
    return { position, step: /^\d+$/.test(step) ? Number(step) : CHOICE };
  }
}

/**
 * The index of the last frame of `position` that is not past `step`.
 * @param {Frame[]} frames
 * @param {number} position
 * @param {number} step
 */
export function frameIndex(frames, position, step) {
  return frames.map((frame) => frame.position === position && frame.step <= step).lastIndexOf(true);
}
