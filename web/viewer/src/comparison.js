// The shark that always takes the biggest fish, beside the best one.

/** @import { Greedy } from "./data.js" */
/** @import { Replay } from "./replay.js" */
/** @import { Words } from "./words.js" */
import { button, fill, html } from "./dom.js";
import { CHOICE } from "./replay.js";

export class Comparison {
  #body = html("div", { class: "comparison", id: "comparison", hidden: "" });
  #button = button("soft compare", () => this.toggle());

  /**
   * @param {Replay} replay
   * @param {Words} words
   * @param {(position: number, step: number, line: number[]) => void} follow
   */
  constructor(replay, words, follow) {
    this.replay = replay;
    this.words = words;
    this.follow = follow;
    fill(words.text(this.#button, "page_compare"), { "aria-controls": "comparison", "aria-expanded": false });
    this.node = html("div", {}, this.#button, this.#body);
    const { greedy } = replay;
    words.keep(() => {
      if (greedy.kind === "loses") return this.#body.replaceChildren(...this.#loss(greedy));
      const sentence = words.say(greedy.kind === "ties" ? "page_compare_ties" : "page_compare_no_choice");
      this.#body.replaceChildren(html("p", {}, sentence));
    });
  }

  toggle() {
    const opens = this.#body.hidden;
    this.#body.hidden = !opens;
    fill(this.#button, { "aria-expanded": opens });
    const { greedy } = this.replay;
    if (opens && greedy.kind === "loses") this.follow(greedy.fork, CHOICE, this.replay.lineThrough(greedy.better));
  }

  /** @param {Extract<Greedy, { kind: "loses" }>} greedy */
  #loss({ fork, biggest, better, end }) {
    const { replay, words } = this;
    const shared = replay.pathTo(fork);
    const parting = words.say("page_compare_fork", {
      path: replay.eatenOn(shared, " → "),
      biggest: replay.fishAt(biggest),
      reachable: replay.positions[biggest].best,
      fish: replay.fishAt(better),
      best: replay.best,
    });
    const ending = words.say("page_compare_goes_on", {
      biggest: replay.fishAt(biggest),
      greedy: replay.positions[end].score,
    });
    /** @type {(tone: string, name: string, line: number[], total: number) => HTMLElement} */
    const row = (tone, name, line, total) => {
      const rest = html("b", {}, replay.eatenOn(line.slice(shared.length), " + "));
      const sum = html("span", {}, `${replay.eatenOn(shared, " + ")} + `, rest);
      const follow = () => this.follow(line[shared.length], 0, line);
      return button(`hunt ${tone}`, follow, html("em", {}, name), sum, html("strong", {}, String(total)));
    };
    return [
      html("p", {}, `${parting} ${ending}`),
      row("worse", words.say("biggest_tag"), replay.pathTo(end), replay.positions[end].score),
      row("best", `★ ${words.say("best_tag")}`, replay.lineThrough(better), replay.best),
    ];
  }
}
