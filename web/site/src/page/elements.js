import { withCode } from "./words.js";

export { html } from "../../../viewer/src/dom.js";

/** @param {string} id */
export function byId(id) {
  return /** @type {HTMLElement} */ (document.getElementById(id));
}

/**
 * Gives an element its text, or hides it for want of any.
 * @param {string} id
 * @param {string | false | undefined} text
 */
export function showText(id, text) {
  const element = byId(id);
  element.hidden = !text;
  // A screen reader repeats a status that is set again.
  if (element.textContent !== (text || "").replaceAll("`", "")) element.replaceChildren(...withCode(text || ""));
}
