/** @import { Ending, Run } from "./messages.js" */

/**
 * @param {Ending} ending
 * @param {Partial<Run>} rest
 * @returns {Run}
 */
export function ended(ending, rest = {}) {
  return { ending, stdout: "", stderr: "", milliseconds: 0, files: [], ...rest };
}

/** @param {Run} run */
export function isClean({ ending }) {
  return typeof ending === "object" && "status" in ending && ending.status === 0;
}
