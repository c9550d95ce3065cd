// The learner's own run: their source, and their sea beside the right one, line by line.

/** @import { RunStep, WatchedRun } from "./data.js" */
/** @import { ViewHooks } from "./hunt-view.js" */
/** @import { Replay } from "./replay.js" */
/** @import { PlainKey, Words } from "./words.js" */
import { Creature } from "./creature.js";
import { button, html, svg } from "./dom.js";
import { frameIndex, swimmerAt } from "./replay.js";
import { seaOf, tile } from "./sea.js";
import { SourceView } from "./source.js";
import { Transport } from "./transport.js";

/** A fish's move takes a few lines, so each gets less time than a whole move. */
const LINE_BEATS = 0.6;

export class RunView {
  // Neither sea animates: half way through a swap, a program has one fish in two cells.
  #theirs = svg("g");
  #right = svg("g");
  #values = html("p", { class: "values" });

  /**
   * @param {Replay} replay
   * @param {WatchedRun} run
   * @param {Words} words
   * @param {ViewHooks} hooks
   */
  constructor(replay, run, words, hooks) {
    this.replay = replay;
    this.run = run;
    this.words = words;
    this.hooks = hooks;
    this.source = new SourceView(run, words);
    const { steps, firstDifference, skipped, total } = run;
    const show = (/** @type {number} */ index) => {
      this.#draw(index);
      hooks.moved(false);
    };
    /** @type {Transport} */
    this.transport = new Transport(
      words,
      {
        show,
        restart: () => show(0),
        endsMeal: (index) => steps[index].position !== steps[index + 1]?.position,
        beats: () => LINE_BEATS,
      },
      hooks.showKeys,
    );
    /** @type {(kind: string, layer: SVGElement, key: PlainKey) => HTMLElement} */
    const figure = (kind, layer, key) =>
      html("figure", { class: kind }, words.text(html("figcaption"), key), words.label(seaOf(layer), key));
    const seas = [figure("theirs", this.#theirs, "page_yours"), figure("right", this.#right, "by_the_rules")];
    const legend = words.text(html("p", { class: "hint legend" }), "page_run_legend");
    const panel = html("div", { class: "run-panel" }, this.transport.node, this.#values);
    if (firstDifference !== null) {
      const jump = button("soft first-difference", () => this.visitFirstDifference());
      panel.prepend(words.text(jump, "page_first_difference"));
    }
    if (steps.length < total) {
      const note = panel.appendChild(html("p", { class: "hint" }));
      const kept = { first: skipped + 1, last: skipped + steps.length };
      words.keep(() => note.replaceChildren(words.say("page_run_cut", kept)));
    }
    const pair = html("div", { class: "pair" }, ...seas);
    this.node = html("div", { class: "run-view" }, pair, panel, legend, this.source.node);
    this.transport.index = firstDifference ?? 0;
    words.keep(() => this.#draw(this.transport.index));
  }

  /** Steps count from 1, as they are shown. */
  get address() {
    return `run/${this.run.skipped + this.transport.index + 1}`;
  }

  get line() {
    return this.run.steps[this.transport.index].line;
  }

  /** @param {string} address */
  goTo(address) {
    const index = (parseInt(address.split("/")[1]) || 1) - 1 - this.run.skipped;
    this.transport.pause();
    this.#draw(Math.max(0, Math.min(this.run.steps.length - 1, index)));
  }

  visitFirstDifference() {
    this.transport.pause();
    this.#draw(this.run.firstDifference ?? 0);
    this.hooks.moved(true);
  }

  reveal() {
    this.source.reveal();
  }

  /** @param {number} index */
  #draw(index) {
    const { replay, run, words } = this;
    const step = run.steps[index];
    const frames = replay.framesOf(replay.pathTo(step.position));
    const { fish, shark } = frames[frameIndex(frames, step.position, step.moved)];
    const lair = () => (shark ? [tile(shark.cell, "lair")] : []);
    const wrong = () => step.wrong.map((cell) => tile(cell, "wrong"));

    const latest = run.steps.slice(0, index + 1).flatMap(({ changes }) => changes);
    const cells = new Map(latest.map((change) => [change[0], change]));
    const theirs = [...cells.values()].flatMap(([cell, id, heading]) =>
      id ? new Creature(id).show(swimmerAt({ cell, heading }), String(id)) : [],
    );
    const changed = index > 0 ? step.changes.map(([cell]) => tile(cell, "entered")) : [];
    const own = step.shark === null ? null : swimmerAt({ cell: step.shark, heading: null });
    const theirShark = own ? [new Creature().show(own.cell === shark?.cell ? shark : own, words.say("shark"))] : [];
    this.#theirs.replaceChildren(...lair(), ...changed, ...theirShark, ...theirs, ...wrong());
    const right = [...fish].map(([id, swimmer]) => new Creature(id).show(swimmer, String(id)));
    this.#right.replaceChildren(...lair(), ...right, new Creature().show(shark, words.say("shark")), ...wrong());

    const isFirst = index === run.firstDifference;
    const place = run.places[step.line - 1];
    const line = place ? words.say("line_of_cell", { cell: place[0], line: place[1] }) : step.line;
    const where = words.say("page_run_step", { step: run.skipped + index + 1, total: run.total, line });
    // What is left undone, such as a move, has no step of its own.
    const isSuspect = isFirst && run.suspects.includes(step.line);
    const isWrong = isSuspect || (isFirst && step.wrong.length > 0);
    const told = isFirst ? words.say(isWrong ? "page_run_first" : "page_run_next") : "";
    const verdict = html("span", { class: "bad" }, told);
    this.transport.set(index, run.steps.length, html("strong", {}, `${where} `), `${this.#moment(step)} `, verdict);
    // As the line has them, so that a row comes before its column.
    const names = run.source[step.line - 1]?.split(/[^\p{L}\p{N}_$]+/u) ?? [];
    const values = [...step.values].sort(([one], [other]) => names.indexOf(one) - names.indexOf(other));
    this.#values.replaceChildren(...values.map(([name, value]) => html("code", {}, `${name} = ${value}`)));
    // A fault may first show at a line that is right.
    this.source.mark(step.line, isSuspect);
  }

  /** @param {RunStep} step */
  #moment({ position, moved }) {
    const { replay, words } = this;
    const path = replay.eatenOn(replay.pathTo(position), " → ");
    const last = replay.positions[position].swims.slice(0, moved).pop();
    return last ? words.say("page_run_in_round", { path, fish: last.fish }) : words.say("page_run_at_meal", { path });
  }
}
