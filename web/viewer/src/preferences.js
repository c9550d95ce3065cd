// The language and the theme of a whole page. They follow the browser until the user picks one.

/** @import { Lang } from "./data.js" */

const PREFERS_DARK = matchMedia("(prefers-color-scheme: dark)");

export class Preferences {
  /** @type {Lang} */
  lang;
  #langKey;

  /** @param {Lang | null} asked The language that the page was written to open in. */
  constructor(asked = null) {
    // A choice made on one page does not undo a language that another was asked for.
    this.#langKey = `lang-${asked ?? "any"}`;
    const codes = [recall(this.#langKey), asked, ...navigator.languages.map((tag) => tag.split("-")[0])];
    this.lang = codes.find((code) => code === "en" || code === "ko") ?? "en";
    document.documentElement.lang = this.lang;
    const applyTheme = () => setTheme(recall("theme") ?? (PREFERS_DARK.matches ? "dark" : "light"));
    PREFERS_DARK.addEventListener("change", applyTheme);
    applyTheme();
  }

  switchLanguage() {
    this.lang = this.lang === "en" ? "ko" : "en";
    document.documentElement.lang = this.lang;
    remember(this.#langKey, this.lang);
  }

  switchTheme() {
    const theme = document.documentElement.dataset.theme === "dark" ? "light" : "dark";
    setTheme(theme);
    remember("theme", theme);
  }
}

/** @param {string} theme */
function setTheme(theme) {
  document.documentElement.dataset.theme = theme;
}

/** @param {string} key */
export function recall(key) {
  try {
    return localStorage.getItem(`teenage-shark-${key}`);
  } catch {
    return null;
  }
}

/**
 * @param {string} key
 * @param {string} value
 */
export function remember(key, value) {
  try {
    localStorage.setItem(`teenage-shark-${key}`, value);
  } catch {
    // A browser that blocks storage throws. The choice then lasts until a reload.
  }
}
