// All that is drawn for one `PageData`: the story, and a tab for each view.

/** @import { PageData, Story } from "./data.js" */
/** @import { ViewerOptions } from "./viewer.js" */
/** @import { Words } from "./words.js" */
import { button, fill, html } from "./dom.js";
import { HuntView } from "./hunt-view.js";
import { keysDialog } from "./keys.js";
import { CHOICE, Replay } from "./replay.js";
import { RunView } from "./run-view.js";
import { labelOf, sectionsOf } from "./sections.js";
import { rowAndColumn } from "./words.js";

export class Screen {
  /** @type {Map<HuntView | RunView, HTMLElement>} */
  #tabs = new Map();
  #panes = html("div", { class: "panes", tabindex: -1 });
  #dialog;

  /**
   * @param {PageData} data
   * @param {Words} words
   * @param {ViewerOptions} options
   */
  constructor(data, words, options) {
    this.data = data;
    this.words = words;
    this.options = options;
    this.#dialog = keysDialog(words, Boolean(options.onLanguageKey));
    const replay = new Replay(data.hunts);
    const hooks = { moved: this.#moved.bind(this), showKeys: () => this.#dialog.showModal() };
    const { onCell } = options;
    const pickCell = onCell && ((/** @type {number} */ cell) => onCell(...rowAndColumn(cell)));
    this.hunt = new HuntView(replay, data.fault, words, { ...hooks, pickCell });
    this.run = data.run && new RunView(replay, data.run, words, hooks);
    this.#placeHunt();
    /** @type {HuntView | RunView} */
    this.view = this.hunt;

    if (this.run) {
      const tabs = [this.#tab(this.run, "page_run"), this.#tab(this.hunt, "page_hunt")];
      this.#panes.append(html("div", { class: "tabs" }, ...tabs), this.run.node);
    }
    this.#panes.append(this.hunt.node);
    this.node = html("div", { class: "screen" }, this.#panes, this.#dialog);
    const { story } = data;
    if (story && options.story !== false) {
      const card = html("article", { class: "card story scrolls", tabindex: 0 });
      words.keep(() => card.replaceChildren(...this.#story(words.pick(story))));
      this.node.prepend(card);
      this.node.classList.add("with-story");
    }
  }

  /** @param {string} [address] */
  goTo(address) {
    const { run } = this.data;
    const isRun = address ? address.startsWith("run/") : this.#opensOnRun();
    if (this.run && run && isRun) this.run.goTo(address || `run/${run.skipped + (run.firstDifference ?? 0) + 1}`);
    else if (address) this.hunt.goTo(address);
    else this.#placeHunt();
    this.#open((isRun && this.run) || this.hunt);
  }

  /** @returns {Record<string, (() => void) | undefined>} */
  keys() {
    const { hunt, view } = this;
    const { transport } = view;
    const huntKeys = {
      ArrowUp: () => hunt.chooseBranch(-1),
      ArrowDown: () => hunt.chooseBranch(1),
      Enter: () => hunt.eatChosen(),
      KeyG: () => hunt.comparison.toggle(),
    };
    return {
      ArrowLeft: () => transport.step(-1),
      ArrowRight: () => transport.step(1),
      "Shift+ArrowLeft": () => transport.stepByMeal(-1),
      "Shift+ArrowRight": () => transport.stepByMeal(1),
      Home: () => transport.first(),
      End: () => transport.last(),
      Space: () => transport.toggle(),
      KeyL: this.options.onLanguageKey,
      "?": () => this.#dialog.showModal(),
      ...(view === hunt && huntKeys),
    };
  }

  /** @param {Story} story */
  #story({ code, title, sections }) {
    const showLine = this.run ? (/** @type {number} */ line) => this.#showLine(line) : undefined;
    /** @type {HTMLElement[]} */
    const parts = [sectionsOf(sections, this.words, showLine)];
    if (code) parts.unshift(html("h2", { class: "verdict" }, labelOf(code), title));
    if (this.data.fault || this.#runDiffers()) {
      const show = button("soft show-fault", () => this.#showFault(), this.words.say("page_show_fault"));
      parts.push(html("footer", {}, show));
    }
    return parts;
  }

  #placeHunt() {
    const { opening, fault } = this.data;
    if (opening !== null) this.hunt.place(opening, CHOICE);
    else this.hunt.place(fault?.position ?? 0, fault?.step ?? -1);
  }

  #runDiffers() {
    return typeof this.data.run?.firstDifference === "number";
  }

  /** A jump that is never tried is marked in the hunt, and shows in no grid. */
  #opensOnRun() {
    return this.#runDiffers() && typeof this.data.fault?.skipped !== "number";
  }

  #showFault() {
    const { fault } = this.data;
    if (this.run && this.#opensOnRun()) {
      this.#open(this.run);
      this.run.visitFirstDifference();
    } else if (fault) {
      this.#open(this.hunt);
      this.hunt.visit(fault.position, fault.step);
    }
    this.#focusPanes();
  }

  /** @param {number} line */
  #showLine(line) {
    if (!this.run) return;
    this.#open(this.run);
    this.#moved(true);
    this.run.source.reveal(line);
    this.#focusPanes();
  }

  /** In a narrow window they are below the story. */
  #focusPanes() {
    this.#panes.focus({ preventScroll: true });
    this.#panes.scrollIntoView({ block: this.#panes.offsetHeight > innerHeight ? "start" : "nearest" });
  }

  /**
   * @param {HuntView | RunView} view
   * @param {"page_run" | "page_hunt"} name
   */
  #tab(view, name) {
    const tab = button(name, () => {
      this.#open(view);
      this.#moved(true);
    });
    this.#tabs.set(view, tab);
    return this.words.text(tab, name);
  }

  /** @param {HuntView | RunView} view */
  #open(view) {
    this.view.transport.pause();
    this.view = view;
    for (const [other, tab] of this.#tabs) {
      other.node.hidden = other !== view;
      fill(tab, { "aria-pressed": other === view });
    }
    view.reveal();
    this.#tellLine();
  }

  /** @param {boolean} isNewBranch */
  #moved(isNewBranch) {
    this.options.onMove?.(this.view.address, isNewBranch);
    this.#tellLine();
  }

  #tellLine() {
    this.options.onLine?.(this.view === this.run ? this.run.line : null);
  }
}
