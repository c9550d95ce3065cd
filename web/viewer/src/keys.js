// Which key presses are the viewer's, and the list of them.

/** @import { PlainKey, Words } from "./words.js" */
import { html } from "./dom.js";

/** Text that scrolls keeps these for itself. */
const SCROLLING_KEYS = ["ArrowUp", "ArrowDown", "Home", "End", "Space"];

/** @type {[string[], PlainKey][]} */
const KEY_LIST = [
  [["←", "→"], "page_key_step"],
  [["Shift + ←", "Shift + →"], "page_key_meal"],
  [["↑", "↓"], "page_key_branch"],
  [["Enter"], "page_key_eat"],
  [["Home", "End"], "page_key_ends"],
  [["Space"], "page_key_play"],
  [["G"], "page_compare"],
  [["L"], "page_key_language"],
  [["?"], "page_keys"],
];

/**
 * The key by its code, which a Korean input method leaves alone. None if the press is for the
 * browser, or for the element that has the focus.
 * @param {KeyboardEvent} event
 */
export function keyOf(event) {
  const { key, shiftKey } = event;
  const code = event.code === "NumpadEnter" ? "Enter" : event.code;
  const target = /** @type {Element} */ (event.composedPath()[0]);
  const isTaken =
    target.closest("select, textarea, dialog") ||
    (code === "Space" && target.closest("button")) ||
    // In the tree the focus is on the current meal, so pressing that would lead nowhere.
    (code === "Enter" && target.closest("a, button:not(.meal)")) ||
    (SCROLLING_KEYS.includes(code) && target.closest(".scrolls")) ||
    (code.startsWith("Arrow") && target.matches("pre"));
  if (isTaken || event.defaultPrevented || event.ctrlKey || event.metaKey || event.altKey) return undefined;
  return key === "?" ? key : (shiftKey ? "Shift+" : "") + code;
}

/**
 * @param {Words} words
 * @param {boolean} hasLanguageKey
 */
export function keysDialog(words, hasLanguageKey) {
  const rows = KEY_LIST.filter(([, what]) => hasLanguageKey || what !== "page_key_language").flatMap(([keys, what]) => [
    html("dt", {}, ...keys.map((key) => html("kbd", {}, key))),
    words.text(html("dd"), what),
  ]);
  const title = words.text(html("h2", { id: "keys-title" }), "page_keys");
  const close = html("form", { method: "dialog" }, words.text(html("button"), "page_close"));
  return html("dialog", { "aria-labelledby": "keys-title" }, title, html("dl", {}, ...rows), close);
}
