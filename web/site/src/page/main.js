// The page: three views, chosen by the address.

import { Preferences } from "../../../viewer/src/preferences.js";
import { fragment, readAddress } from "./address.js";
import { BoardView } from "./board-view.js";
import { byId } from "./elements.js";
import { JudgeView } from "./judge-view.js";
import { MistakesView } from "./mistakes-view.js";
import { loadRules } from "./rules.js";
import { Words } from "./words.js";

async function main() {
  const preferences = new Preferences();
  const rules = await loadRules();
  const words = new Words(rules.words, preferences);
  byId("site").hidden = false;
  const views = {
    judge: new JudgeView(rules, words),
    board: new BoardView(rules, words),
    mistakes: new MistakesView(rules, words),
  };

  /** @param {HashChangeEvent} [event] */
  function follow(event) {
    const address = readAddress();
    if (event) {
      // Another view's tab leads back to where it was left, and this view's to its top.
      const left = readAddress(new URL(event.oldURL).hash);
      byId(`tab-${left.view}`).setAttribute("href", fragment(left));
      byId(`tab-${address.view}`).setAttribute("href", `#${address.view}`);
    }
    for (const [name, view] of Object.entries(views)) {
      if (name !== address.view) view.leave();
      byId(`view-${name}`).hidden = name !== address.view;
      byId(`tab-${name}`).setAttribute("aria-current", name === address.view ? "page" : "false");
    }
    if (address.view !== "judge") views[address.view].open(address);
  }

  function translate() {
    words.fill(document);
    document.title = words.say("site_title");
    for (const view of Object.values(views)) view.translate();
  }

  byId("switch-theme").onclick = () => preferences.switchTheme();
  byId("switch-language").onclick = () => {
    preferences.switchLanguage();
    translate();
  };
  addEventListener("hashchange", follow);
  // These two views are their viewers, so the keys work wherever the focus is.
  addEventListener("keydown", (event) => {
    const { view } = readAddress();
    if (view !== "judge") views[view].press(event);
  });
  translate();
  follow();
  // There is none over plain HTTP, nor in some private windows. The site then needs a network to open.
  navigator.serviceWorker?.register("offline.js").catch(() => {});
}

main().catch((error) => {
  byId("broken").hidden = false;
  throw error;
});
