// What every single-file page has: a header with its switches, and a place for the rest.

/** @import { Lang, Resources } from "./data.js" */
import { button, html, icon } from "./dom.js";
import { Preferences } from "./preferences.js";
import { Words } from "./words.js";

const THEME_ICON = "M12 3a9 9 0 100 18 9 9 0 000-18zm0 2a7 7 0 010 14z";

export class PageFrame {
  /** Beside the title. */
  heading = html("div");
  switches = html("nav");
  main = html("main");
  #preferences;

  /**
   * @param {Lang | null} lang
   * @param {Resources} resources
   */
  constructor(lang, resources) {
    const preferences = (this.#preferences = new Preferences(lang));
    const words = (this.words = new Words(resources, preferences.lang));
    const [language, theme] = [
      button("language", () => this.switchLanguage()),
      button("theme", () => preferences.switchTheme(), icon(THEME_ICON)),
    ];
    this.heading.append(words.text(html("h1"), "page_title"));
    this.switches.append(words.text(language, "page_other_language"), words.label(theme, "page_theme"));
    document.body.append(html("header", {}, this.heading, this.switches), this.main);
  }

  switchLanguage() {
    this.#preferences.switchLanguage();
    this.words.setLanguage(this.#preferences.lang);
  }
}

/** @param {Element | null} script One that holds JSON. */
export const jsonIn = (script) => JSON.parse(script?.textContent ?? "");
