// The hunt by the rules: a line through the tree, a step within it, and all that shows or changes them.

/** @import { Fault } from "./data.js" */
/** @import { Frame, Replay } from "./replay.js" */
/** @import { Words } from "./words.js" */
import { Comparison } from "./comparison.js";
import { html } from "./dom.js";
import { JumpsCard } from "./jumps.js";
import { CHOICE, frameIndex } from "./replay.js";
import { SeaView } from "./sea.js";
import { prose } from "./sections.js";
import { Transport } from "./transport.js";
import { TreeView } from "./tree.js";
import { arrow, coordinates, plainArrows } from "./words.js";

/** A step with a turn, a meal or a choice in it has more to take in. */
const LONG_STEP_BEATS = 1.6;

/**
 * @typedef {object} ViewHooks
 * @property {(isNewBranch: boolean) => void} moved The user has changed the view's address.
 * @property {() => void} showKeys
 */

export class HuntView {
  /** The hunt being followed, and its steps. */
  #line;
  #frames;
  /** The hunt that "To the start" goes back to: the best, or the one that goes wrong. */
  #home;
  /** The hunt that was being followed when the user last went to a new branch. */
  #branch;
  #jumps;
  #tree;

  /**
   * @param {Replay} replay
   * @param {Fault | null} fault
   * @param {Words} words
   * @param {ViewHooks & { pickCell?: (cell: number) => void }} hooks
   */
  constructor(replay, fault, words, hooks) {
    this.replay = replay;
    this.fault = fault;
    this.words = words;
    this.hooks = hooks;
    this.#line = this.#branch = this.#home = replay.lineThrough(fault?.skipped ?? fault?.position ?? 0);
    this.#frames = replay.framesOf(this.#line);

    const eat = (/** @type {number} */ child) => this.visit(child, 0);
    const pause = () => this.transport.pause();
    this.sea = new SeaView(replay, words, { eat, pause, pickCell: hooks.pickCell });
    this.#jumps = new JumpsCard(replay, words, { eat, pause, backToBest: () => this.#backToBest() });
    this.comparison = new Comparison(replay, words, (position, step, line) => this.visit(position, step, line));
    this.#tree = new TreeView(replay, words, fault, (position) => this.visit(position, CHOICE));
    /** @type {Transport} */
    this.transport = new Transport(
      words,
      {
        show: (index) => this.#step(index),
        restart: () => this.visit(0, -1, this.#home),
        endsMeal: (index) => this.#frames[index].kind === "choice",
        beats: (index) => (this.#frames[index].swim?.turn === null ? 1 : LONG_STEP_BEATS),
        setMotionTime: (milliseconds) => this.sea.node.style.setProperty("--beat", `${milliseconds}ms`),
      },
      hooks.showKeys,
    );
    const stage = html("div", { class: "stage" }, html("div", { class: "water" }, this.sea.node), this.transport.node);
    const cards = html("section", { class: "card jumps-card" }, this.#jumps.node, this.comparison.node);
    this.node = html("div", { class: "hunt-view" }, stage, html("div", { class: "side" }, cards, this.#tree.node));
    words.keep(() => this.#draw(this.transport.index));
  }

  /** It ends with all the fish of the hunt that is followed, unless that is the usual one from here. */
  get address() {
    const { replay } = this;
    const isUsual = this.#frame.kind === "start" || this.#usualLine(this.#frame.position).at(-1) === this.#line.at(-1);
    return replay.addressOf(this.#frame) + (isUsual ? "" : `/${replay.eatenOn(this.#line, "-")}`);
  }

  /** @param {string} address */
  goTo(address) {
    const { position, step } = this.replay.parseAddress(address);
    const line = this.replay.lineThrough(this.replay.parseAddress(address.split("/")[2] ?? "").position);
    const isGiven = address.split("/").length > 2 && line.includes(position);
    this.place(position, step, isGiven ? line : this.#usualLine(position));
  }

  /** @param {number} position */
  #usualLine(position) {
    return this.#home.includes(position) ? this.#home : this.replay.lineThrough(position);
  }

  /**
   * @param {number} position
   * @param {number} step
   * @param {number[]} line The hunt to follow from there.
   */
  place(position, step, line = this.#line.includes(position) ? this.#line : this.replay.lineThrough(position)) {
    this.#branch = line;
    this.#follow(position, step, line);
  }

  /** @type {HuntView["place"]} */
  visit(position, step, line) {
    this.place(position, step, line);
    this.hooks.moved(true);
  }

  reveal() {
    this.#tree.reveal();
  }

  /**
   * Picks another jump from here or, where there is no choice, the next branch of the last fork.
   * @param {1 | -1} direction
   */
  chooseBranch(direction) {
    const { replay } = this;
    const forks = replay.pathTo(this.#frame.position).filter((at) => replay.positions[at].children.length > 1);
    const fork = forks.pop();
    if (fork === undefined) return;
    const { children } = replay.positions[fork];
    const taken = children.findIndex((child) => this.#line.includes(child));
    this.#follow(fork, CHOICE, replay.lineThrough(children[(taken + direction + children.length) % children.length]));
    this.hooks.moved(false);
  }

  eatChosen() {
    if (this.#next !== undefined) this.visit(this.#next, 0);
  }

  get #frame() {
    return this.#frames[this.transport.index];
  }

  /** @returns {number | undefined} */
  get #next() {
    return this.#line[this.#line.indexOf(this.#frame.position) + 1];
  }

  /** To the fork at which this hunt first loses, with the best jump chosen. */
  #backToBest() {
    const losing = this.#line.findIndex((position) => this.replay.positions[position].loss > 0);
    const fork = this.#line[losing - 1];
    this.visit(fork, CHOICE, this.replay.lineThrough(fork));
  }

  /** @type {(position: number, step: number, line: number[]) => void} */
  #follow(position, step, line) {
    this.transport.pause();
    this.#line = line;
    this.#frames = this.replay.framesOf(line);
    this.#draw(frameIndex(this.#frames, position, step));
  }

  /** @param {number} index */
  #step(index) {
    this.#draw(index);
    const isNewBranch = !this.#branch.includes(this.#frame.position);
    if (isNewBranch) this.#branch = this.#line;
    this.hooks.moved(isNewBranch);
  }

  /** @param {number} index */
  #draw(index) {
    const { words } = this;
    const frame = this.#frames[index];
    const fault = this.fault?.position === frame.position && this.fault.step === frame.step ? this.fault : undefined;
    const number = this.#line.indexOf(frame.position) + 1;
    const heading = html("strong", {}, frame.kind === "start" ? "" : words.say("meal_number", { number }));
    const sentence = fault
      ? [html("span", { class: "bad" }, ...prose(words.pick(fault.sentence)))]
      : [heading, plainArrows(this.#sentence(frame))];
    if (fault?.marks.some(({ tag }) => tag)) sentence.push(html("small", {}, words.say("page_marks")));
    this.transport.set(index, this.#frames.length, ...sentence);
    this.sea.show(frame, this.#next, fault);
    this.#jumps.show(frame, this.#line, this.fault);
    this.#tree.show(frame.position, this.#line);
  }

  /** @param {Frame} frame */
  #sentence({ kind, position, swim }) {
    const { replay, words } = this;
    const { eaten, children, ray, score: total } = replay.positions[position];
    if (kind === "start") return words.say("page_start");
    if (kind === "meal") {
      const { fish, cell, heading } = eaten;
      return words.say("shark_eats", { fish, cell: coordinates(cell), heading: arrow(heading), total });
    }
    if (swim) {
      const { fish, from, to, heading, turn, swapped: other } = swim;
      const who = { fish, cell: coordinates(from), heading: arrow(heading) };
      const facing = turn
        ? words.say("fish_turns", { ...who, ...turn, faced: arrow(turn.faced), obstacle: words.say(turn.obstacle) })
        : words.say("fish_faces", who);
      const cell = coordinates(to);
      return `${facing} ${other ? words.say("it_swaps", { other, cell }) : words.say("it_moves", { cell })}`;
    }
    if (children.length === 0) return words.say(ray.length === 0 ? "ends_at_wall" : "ends_at_empty", { total });
    return words.say("page_choose", { reach: replay.eatenOn(children, ", ") });
  }
}
