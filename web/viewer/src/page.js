// The single-file page of one board or one program.

/** @import { Contents } from "./data.js" */
import { AddressBar } from "./address.js";
import { disarm, html } from "./dom.js";
import { PageFrame, jsonIn } from "./frame.js";
import { Viewer } from "./viewer.js";

/** @param {Contents} contents */
function startPage({ version, name, lang, resources, data }) {
  const frame = new PageFrame(lang, resources);
  const { words } = frame;
  const addressBar = new AddressBar(version);
  const answer = html("strong", { id: "answer" });
  frame.heading.append(html("span", { id: "name" }, disarm(name)), answer);

  const viewer = new Viewer(frame.main, resources, {
    lang: words.lang,
    onMove: (address, isNewBranch) => addressBar.move(address, isNewBranch),
    onLanguageKey: () => frame.switchLanguage(),
  });
  words.keep(() => {
    document.title = [name, words.say("page_title")].filter(Boolean).join(" · ");
    answer.textContent = words.say("page_answer", { total: data.hunts.positions[0].best });
    viewer.setLanguage(words.lang);
  });
  viewer.show(data, addressBar.read());
  addressBar.replace(viewer.address);
  addEventListener("popstate", () => {
    viewer.goTo(addressBar.read());
    addressBar.replace(viewer.address);
  });
  addEventListener("keydown", (event) => viewer.press(event));
}

startPage(jsonIn(document.getElementById("contents")));
