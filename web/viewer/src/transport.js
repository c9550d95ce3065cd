// The slider and the buttons that move through a list of steps, and play it.

/** @import { PlainKey, Words } from "./words.js" */
import { button, fill, html, icon, label } from "./dom.js";

/** Milliseconds that a plain step stays on screen at normal speed. */
const STEP_TIME = 800;
/** The part of it that a turn takes, and then the move. */
const MOTION_SHARE = 0.45;
const SPEEDS = [0.5, 1, 2, 4];

const ICONS = {
  first: "M5 5h2.5v14H5zM19 5v14L8.5 12z",
  previousMeal: "M12 6v12l-9-6zM21 6v12l-9-6z",
  previousStep: "M15 5l2 2-5 5 5 5-2 2-7-7z",
  play: "M8 4v16l12-8z",
  pause: "M6 5h4v14H6zM14 5h4v14h-4z",
  nextStep: "M9 5L7 7l5 5-5 5 2 2 7-7z",
  nextMeal: "M12 6v12l9-6zM3 6v12l9-6z",
  last: "M19 5h-2.5v14H19zM5 5v14l10.5-7z",
};

/**
 * @typedef {object} Steps
 * @property {(index: number) => void} show It must call `set`.
 * @property {() => void} restart
 * @property {(index: number) => boolean} endsMeal
 * @property {(index: number) => number} beats How long the step stays, where a plain one is 1.
 * @property {(milliseconds: number) => void} [setMotionTime]
 */

export class Transport {
  index = 0;
  #length = 1;
  /** @type {number | undefined} */
  #timer;
  #slider = html("input", { type: "range", min: 0, class: "slider" });
  #speed = html("select", { class: "speed" }, ...SPEEDS.map((value) => html("option", { value }, `${value}×`)));
  #play = button("play", () => this.toggle(), icon(ICONS.play), icon(ICONS.pause));
  #sentence = html("p", { class: "sentence" });

  /**
   * @param {Words} words
   * @param {Steps} steps
   * @param {() => void} showKeys
   */
  constructor(words, steps, showKeys) {
    this.words = words;
    this.steps = steps;
    /** @type {(key: PlainKey, path: string, action: () => void) => HTMLElement} */
    const control = (key, path, action) => words.label(button(key, action, icon(path)), key);
    const controls = [
      control("page_first", ICONS.first, () => this.first()),
      control("page_previous_meal", ICONS.previousMeal, () => this.stepByMeal(-1)),
      control("page_previous_step", ICONS.previousStep, () => this.step(-1)),
      this.#play,
      control("page_next_step", ICONS.nextStep, () => this.step(1)),
      control("page_next_meal", ICONS.nextMeal, () => this.stepByMeal(1)),
      control("page_last", ICONS.last, () => this.last()),
    ];
    const settings = [
      words.label(this.#slider, "page_step"),
      words.label(this.#speed, "page_speed"),
      words.label(button("show-keys", showKeys, "?"), "page_keys"),
    ];
    const rows = [controls, settings].map((row) => html("div", { class: "controls" }, ...row));
    this.node = html("div", { class: "transport" }, ...rows, this.#sentence);

    this.#slider.addEventListener("input", () => this.seek(this.#slider.valueAsNumber));
    const applySpeed = () => steps.setMotionTime?.(MOTION_SHARE * this.#stepTime());
    this.#speed.addEventListener("change", applySpeed);
    this.#speed.value = "1";
    applySpeed();
    words.keep(() => this.#drawPlaying());
  }

  /**
   * @param {number} index
   * @param {number} length
   * @param {(Node | string)[]} sentence
   */
  set(index, length, ...sentence) {
    this.index = index;
    this.#length = length;
    this.#sentence.replaceChildren(...sentence);
    fill(this.#slider, { max: length - 1, "aria-valuetext": this.#sentence.textContent ?? "" });
    this.#slider.value = String(index);
  }

  /** @param {number} index */
  seek(index) {
    this.pause();
    this.steps.show(Math.max(0, Math.min(this.#length - 1, index)));
  }

  first() {
    this.pause();
    this.steps.restart();
  }

  last() {
    this.seek(this.#length - 1);
  }

  /** @param {1 | -1} direction */
  step(direction) {
    this.seek(this.index + direction);
  }

  /** @param {1 | -1} direction */
  stepByMeal(direction) {
    let index = this.index + direction;
    while (index > 0 && index < this.#length && !this.steps.endsMeal(index)) index += direction;
    this.seek(index);
  }

  toggle() {
    if (this.#timer === undefined) this.#playAfter(0);
    else this.pause();
  }

  pause() {
    clearTimeout(this.#timer);
    this.#timer = undefined;
    this.#drawPlaying();
  }

  /** @param {number} beats */
  #playAfter(beats) {
    this.#timer = setTimeout(() => {
      this.steps.show((this.index + 1) % this.#length);
      if (this.index === this.#length - 1) this.pause();
      else this.#playAfter(this.steps.beats(this.index));
    }, beats * this.#stepTime());
    this.#drawPlaying();
  }

  #stepTime() {
    return STEP_TIME / Number(this.#speed.value);
  }

  #drawPlaying() {
    const isPlaying = this.#timer !== undefined;
    this.#play.classList.toggle("playing", isPlaying);
    label(this.#play, this.words.say(isPlaying ? "page_pause" : "page_play"));
    // A screen reader cannot keep up with playback.
    fill(this.#sentence, { "aria-live": isPlaying ? "off" : "polite" });
  }
}
