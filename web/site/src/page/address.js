// The address: `#judge`, `#board/2.7.7.6…/STEP` or `#mistakes/ID/STEP`. It never holds code.

/** @typedef {{ view: "judge" | "board" | "mistakes", subject: string, step: string }} Address */

/** Browsers refuse to change the address many times a second, as a dragged slider would. */
const SETTLE_MS = 150;

/** @type {ReturnType<typeof setTimeout> | undefined} */
let pending;
addEventListener("hashchange", () => clearTimeout(pending));

/** @returns {Address} */
export function readAddress(hash = location.hash) {
  const [view, subject = "", ...step] = hash.slice(1).split("/");
  return { view: view === "board" || view === "mistakes" ? view : "judge", subject, step: step.join("/") };
}

/** @param {Address} address */
export function fragment({ view, subject, step }) {
  return `#${[view, subject, step === "start" ? "" : step].filter(Boolean).join("/")}`;
}

/**
 * @param {Address} address
 * @param {boolean} isNewPage Whether Back should return to the address before.
 */
export function writeAddress(address, isNewPage) {
  clearTimeout(pending);
  const next = fragment(address);
  if (isNewPage && next !== location.hash) history.pushState(null, "", next);
  else pending = setTimeout(() => history.replaceState(null, "", next), SETTLE_MS);
}

/** @param {string} board */
export const boardAsSubject = (board) => board.trim().replace(/\s+/g, ".");

/** Eight numbers a line, so that a fault is pointed out in its row.
 * @param {string} subject */
export const subjectAsBoard = (subject) => subject.replace(/((?:[^.]*\.){7}[^.]*)\./g, "$1\n").replaceAll(".", " ");

/** @param {string} board */
export const boardLink = (board) => fragment({ view: "board", subject: boardAsSubject(board), step: "" });
