// The learner's code, their input and how much they want told, kept across reloads. Each tab keeps its own, and
// a new tab starts with the latest.

/** @import { Level } from "../messages.js" */
import { recall, remember } from "../../../viewer/src/preferences.js";

/** @typedef {{ name: string, text: string }} Code */
/** @typedef {Code & { input: string, level: Level }} Draft */

const KEY = "teenage-shark-draft";

/** @type {Level[]} */
const LEVELS = ["stage", "symptom", "line", "fix"];

/** @returns {Draft} */
export function loadDraft() {
  try {
    const { name, text, input, level } = JSON.parse(sessionStorage.getItem(KEY) ?? localStorage.getItem(KEY) ?? "");
    return {
      name: String(name),
      text: String(text),
      input: String(input ?? ""),
      level: LEVELS.includes(level) ? level : "fix",
    };
  } catch {
    return { name: "main.py", text: "", input: "", level: "fix" };
  }
}

/** Safari deletes what a site has stored after a week with no visit. Firefox asks the user, so once is enough. */
export function askToKeepDraft() {
  if (recall("persistence")) return;
  remember("persistence", "asked");
  navigator.storage?.persist?.().catch(() => {});
}

/**
 * @param {Draft} draft
 * @returns {boolean} False where storage is full or forbidden.
 */
export function saveDraft(draft) {
  try {
    for (const storage of [sessionStorage, localStorage]) storage.setItem(KEY, JSON.stringify(draft));
    return true;
  } catch {
    return false;
  }
}
