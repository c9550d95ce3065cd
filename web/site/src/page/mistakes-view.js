// The catalogue of mistakes, and any one of them played on the simplest board that shows it.

/** @import { Address } from "./address.js" */
/** @import { Hunt, Rules } from "./rules.js" */
/** @import { Words } from "./words.js" */
import { Viewer } from "../../../viewer/src/viewer.js";
import { boardLink, fragment, writeAddress } from "./address.js";
import { byId, html } from "./elements.js";

export class MistakesView {
  #id = "";
  #rules;
  #words;
  #viewer;

  /**
   * @param {Rules} rules
   * @param {Words} words
   */
  constructor(rules, words) {
    this.#rules = rules;
    this.#words = words;
    this.#viewer = new Viewer(byId("mistake-viewer"), rules.viewer, {
      lang: words.lang,
      onMove: (step, isNewBranch) => writeAddress({ view: "mistakes", subject: this.#id, step }, isNewBranch),
    });
  }

  /** @param {Address} address */
  open({ subject, step }) {
    const mistake = this.#rules.catalogue.flatMap((group) => group.mistakes).find(({ id }) => id === subject);
    const last = this.#id;
    this.leave();
    this.#id = mistake?.id ?? "";
    byId("catalogue").hidden = Boolean(mistake);
    byId("mistake").hidden = !mistake;
    if (!mistake) return void document.getElementById(`entry-${last}`)?.focus();
    byId("mistake-board").setAttribute("href", boardLink(mistake.board));
    this.#viewer.show(/** @type {Hunt} */ (this.#rules.hunt(mistake.board, mistake.id)).data, step || undefined);
    if (last === mistake.id) return;
    byId("mistake").focus({ preventScroll: true });
    scrollTo(0, 0);
  }

  leave() {
    this.#viewer.pause();
  }

  /** @param {KeyboardEvent} event */
  press(event) {
    if (this.#id) this.#viewer.press(event);
  }

  translate() {
    const { lang } = this.#words;
    this.#viewer.setLanguage(lang);
    const groups = this.#rules.catalogue.map(({ name, mistakes }) => {
      const entries = mistakes.map(({ id, title }) => {
        const href = fragment({ view: "mistakes", subject: id, step: "" });
        return html("li", {}, html("a", { id: `entry-${id}`, href }, title[lang], html("code", {}, id)));
      });
      return html("section", { class: "card" }, html("h2", {}, name[lang]), html("ul", {}, ...entries));
    });
    byId("groups").replaceChildren(...groups);
  }
}
