// One action a gesture. A button's work often puts another button, or another meaning, in its place.

/** Taps that are closer than this are one double tap. Safari does not count them in `detail`. */
export const DOUBLE_TAP_MS = 350;

/**
 * Drops the rest of a double click or tap, and the repeats of a key that is held, on the buttons in `area`.
 * @param {HTMLElement} area
 */
export function actOncePerGesture(area) {
  let lastTap = -Infinity;
  const isOnButton = (/** @type {Event} */ { target }) => target instanceof Element && target.closest("button");
  /** @param {MouseEvent} event */
  function click(event) {
    // A key's click has no count.
    if (event.detail === 0 || !isOnButton(event)) return;
    if (event.detail > 1 || event.timeStamp - lastTap < DOUBLE_TAP_MS) event.stopPropagation();
    lastTap = event.timeStamp;
  }
  area.addEventListener("click", click, { capture: true });
  area.addEventListener("keydown", (event) => {
    if (event.repeat && event.key === "Enter" && isOnButton(event)) event.preventDefault();
  });
}
