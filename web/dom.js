// Making and finding elements. Strings always become text nodes, never markup.

/**
 * @template {Element} T
 * @param {T} node
 * @param {Record<string, string | number | boolean>} attributes
 * @param {(Node | string)[]} children
 * @returns {T}
 */
function fill(node, attributes, children) {
  for (const [name, value] of Object.entries(attributes)) node.setAttribute(name, String(value));
  node.append(...children);
  return node;
}

/**
 * @param {string} tag
 * @param {Record<string, string | number | boolean>} attributes
 * @param {(Node | string)[]} children
 */
function html(tag, attributes = {}, ...children) {
  return fill(document.createElement(tag), attributes, children);
}

/**
 * @param {string} tag
 * @param {Record<string, string | number | boolean>} attributes
 * @param {(Node | string)[]} children
 */
function svg(tag, attributes = {}, ...children) {
  return fill(document.createElementNS("http://www.w3.org/2000/svg", tag), attributes, children);
}

/** @param {string} id */
function byId(id) {
  return /** @type {HTMLElement} */ (document.getElementById(id));
}

/**
 * Replaces a panel's content without dropping the keyboard's focus out of it.
 * @param {HTMLElement} panel
 * @param {Element[]} children
 */
function redraw(panel, children) {
  const buttons = () => [...panel.querySelectorAll("button")];
  const focused = buttons().findIndex((button) => button === document.activeElement);
  panel.replaceChildren(...children);
  if (focused >= 0) (buttons()[focused] ?? buttons()[0])?.focus({ preventScroll: true });
}
