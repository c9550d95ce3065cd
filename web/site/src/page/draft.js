// The learner's code and their wish for hints only, kept across reloads. Each tab keeps its own, and a new tab starts with the latest.

/** @typedef {{ name: string, text: string, isHint?: boolean }} Draft */

const KEY = "teenage-shark-draft";

/** @returns {Draft} */
export function loadDraft() {
  try {
    const { name, text, isHint } = JSON.parse(sessionStorage.getItem(KEY) ?? localStorage.getItem(KEY) ?? "");
    return { name: String(name), text: String(text), isHint: Boolean(isHint) };
  } catch {
    return { name: "main.py", text: "" };
  }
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
