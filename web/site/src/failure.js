// Why the judge itself could not finish.

/** @import { Failed } from "./messages.js" */

class Offline extends Error {}

/**
 * For the `catch` of a download. Each browser has its own words for a lost connection.
 * @returns {never}
 */
export function offline() {
  throw new Offline();
}

/**
 * @param {unknown} error
 * @returns {Failed}
 */
export function failure(error) {
  const reason = error instanceof Error ? error.message : String(error);
  return { kind: "failed", reason, isOffline: error instanceof Offline };
}
