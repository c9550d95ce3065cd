// Making elements. Strings always become text nodes, never markup.

/** @typedef {Record<string, string | number | boolean>} Attributes */

/**
 * @template {Element} T
 * @param {T} node
 * @param {Attributes} attributes
 * @param {(Node | string)[]} children
 */
export function fill(node, attributes, ...children) {
  for (const [name, value] of Object.entries(attributes)) node.setAttribute(name, String(value));
  node.append(...children);
  return node;
}

/**
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {Attributes} attributes
 * @param {(Node | string)[]} children
 */
export function html(tag, attributes = {}, ...children) {
  return fill(document.createElement(tag), attributes, ...children);
}

/**
 * @template {keyof SVGElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {Attributes} attributes
 * @param {(Node | string)[]} children
 */
export function svg(tag, attributes = {}, ...children) {
  return fill(document.createElementNS("http://www.w3.org/2000/svg", tag), attributes, ...children);
}

/**
 * @param {string} kind
 * @param {(event: MouseEvent) => void} action
 * @param {(Node | string)[]} children
 */
export function button(kind, action, ...children) {
  const node = html("button", { class: kind, type: "button" }, ...children);
  node.addEventListener("click", action);
  return node;
}

/** @param {string} path In a square of 24. */
export function icon(path) {
  return svg("svg", { viewBox: "0 0 24 24", "aria-hidden": true }, svg("path", { d: path, "fill-rule": "evenodd" }));
}

/**
 * @param {Element} node
 * @param {string} text
 */
export function label(node, text) {
  fill(node, { "aria-label": text, title: text });
}

/**
 * Unlike `document.activeElement`, it sees into a shadow root.
 * @param {Element} node
 */
export function holdsFocus(node) {
  const root = /** @type {Document | ShadowRoot} */ (node.getRootNode());
  return node.contains(root.activeElement ?? null);
}

/**
 * Brings `node` into view by scrolling `box` alone: `scrollIntoView` would move the page too.
 * @param {Element} box
 * @param {Element} node
 */
export function reveal(box, node) {
  const [outer, inner] = [box.getBoundingClientRect(), node.getBoundingClientRect()];
  const [top, left] = [inner.top - outer.top, inner.left - outer.left];
  if (top < inner.height || top > box.clientHeight - 2 * inner.height) {
    box.scrollTop += top - (box.clientHeight - inner.height) / 2;
  }
  if (inner.width < box.clientWidth && (left < 0 || left > box.clientWidth - inner.width)) {
    box.scrollLeft += left - (box.clientWidth - inner.width) / 2;
  }
}

/**
 * A user's text with control and direction characters written out, as the terminal does, so that
 * it reads as what it is. Tabs and line breaks stay.
 * @param {string} text
 */
export function disarm(text) {
  const hidden = /(?![\t\n])[\p{Cc}\u202a-\u202e\u2066-\u2069]/gu;
  return text.replace(hidden, (character) => `\\u{${character.charCodeAt(0).toString(16)}}`);
}
