// The viewer, for any page to host. It lives in a shadow root and touches nothing outside it: the
// address, the language and the theme (see theme.css) belong to the host.

/** @import { Lang, PageData, Resources } from "./data.js" */
import { holdsFocus, html } from "./dom.js";
import { keyOf } from "./keys.js";
import { Screen } from "./screen.js";
import { Words } from "./words.js";

/**
 * @typedef {object} ViewerOptions
 * @property {Lang} lang
 * @property {boolean} [story] False leaves the report's text to the host.
 * @property {(address: string, isNewBranch: boolean) => void} [onMove] The user has moved.
 * @property {(line: number | null) => void} [onLine] The source line that their run stands on, while it is shown.
 * @property {(row: number, column: number) => void} [onCell] A cell of the board as given was picked.
 * @property {() => void} [onLanguageKey]
 */

export class Viewer {
  #host = html("div");
  #root = html("div", { class: "viewer", tabindex: -1 });
  #resources;
  #options;
  /** @type {Screen | undefined} */
  #screen;
  /** The box has no size until it is shown, and only then can it scroll to the current step. */
  #resizes = new ResizeObserver(() => this.#screen?.view.reveal());

  /**
   * @param {Element} element
   * @param {Resources} resources
   * @param {ViewerOptions} options
   */
  constructor(element, resources, options) {
    this.#resources = resources;
    this.#options = { ...options };
    this.#host.attachShadow({ mode: "open" }).append(html("style", {}, resources.style), this.#root);
    this.#root.lang = options.lang;
    this.#root.addEventListener("keydown", (event) => this.press(event));
    element.append(this.#host);
    this.#resizes.observe(this.#root);
  }

  /**
   * @param {PageData} data
   * @param {string} [address] With none it opens where the program goes wrong, or else at the start.
   */
  show(data, address) {
    const hadFocus = holdsFocus(this.#root);
    const cell = this.#root.querySelector(".cell-button:focus")?.getAttribute("data-cell");
    this.pause();
    const screen = new Screen(data, new Words(this.#resources, this.#options.lang), this.#options);
    this.#screen = screen;
    screen.goTo(address);
    this.#root.replaceChildren(screen.node);
    screen.view.reveal();
    /** @type {SVGElement | null} */
    const sameCell = this.#root.querySelector(`.cell-button[data-cell="${cell}"]`);
    if (hadFocus) (sameCell ?? this.#root).focus({ preventScroll: true });
  }

  /** Like `14-3-9/5`, `run/12` or `start`. */
  get address() {
    return this.#screen?.view.address ?? "start";
  }

  /** @param {string} [address] As much of it as exists. With none, to where it opened. */
  goTo(address) {
    this.#screen?.goTo(address);
  }

  pause() {
    this.#screen?.view.transport.pause();
  }

  /** @param {Lang} lang */
  setLanguage(lang) {
    this.#root.lang = this.#options.lang = lang;
    this.#screen?.words.setLanguage(lang);
  }

  /** @param {[number, number][]} cells Rows and columns to outline on the board as given. */
  markCells(cells) {
    this.#screen?.hunt.sea.select(cells.map(([row, column]) => 4 * row + column));
  }

  /**
   * Keys work while the focus is in the viewer. A host with no keys of its own may pass on the rest.
   * @param {KeyboardEvent} event
   */
  press(event) {
    const action = this.#screen?.keys()[keyOf(event) ?? ""];
    if (!action) return;
    event.preventDefault();
    const focused = this.#root.querySelector(":focus");
    action();
    // What is hidden or redrawn drops the focus, and the keys with it.
    const now = this.#root.querySelector(":focus");
    if (focused && !now?.getClientRects().length) this.#root.focus({ preventScroll: true });
  }

  destroy() {
    this.pause();
    this.#screen = undefined;
    this.#resizes.disconnect();
    this.#host.remove();
  }
}
