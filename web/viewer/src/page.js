// The single-file page: a header, and the viewer.

/** @import { Contents } from "./data.js" */
import { AddressBar } from "./address.js";
import { button, disarm, html, icon } from "./dom.js";
import { Preferences } from "./preferences.js";
import { Viewer } from "./viewer.js";
import { Words } from "./words.js";

const THEME_ICON = "M12 3a9 9 0 100 18 9 9 0 000-18zm0 2a7 7 0 010 14z";

/** @param {Contents} contents */
function startPage({ version, name, lang, resources, data }) {
  const preferences = new Preferences(lang);
  const words = new Words(resources, preferences.lang);
  const addressBar = new AddressBar(version);

  function switchLanguage() {
    preferences.switchLanguage();
    words.setLanguage(preferences.lang);
    viewer.setLanguage(preferences.lang);
  }

  const answer = html("strong", { id: "answer" });
  words.keep(() => {
    document.title = [name, words.say("page_title")].filter(Boolean).join(" · ");
    answer.textContent = words.say("page_answer", { total: data.hunts.positions[0].best });
  });
  const theme = button("theme", () => preferences.switchTheme(), icon(THEME_ICON));
  const switches = [
    words.text(button("language", switchLanguage), "page_other_language"),
    words.label(theme, "page_theme"),
  ];
  const title = [words.text(html("h1"), "page_title"), html("span", { id: "name" }, disarm(name)), answer];
  const main = html("main");
  document.body.append(html("header", {}, html("div", {}, ...title), html("nav", {}, ...switches)), main);

  const viewer = new Viewer(main, resources, {
    lang: preferences.lang,
    onMove: (address, isNewBranch) => addressBar.move(address, isNewBranch),
    onLanguageKey: switchLanguage,
  });
  viewer.show(data, addressBar.read());
  addressBar.replace(viewer.address);
  addEventListener("popstate", () => {
    viewer.goTo(addressBar.read());
    addressBar.replace(viewer.address);
  });
  addEventListener("keydown", (event) => viewer.press(event));
}

startPage(JSON.parse(document.getElementById("contents")?.textContent ?? ""));
