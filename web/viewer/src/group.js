// The single-file page of a study group.

/** @import { GroupPage, Member, MemberReport } from "./data.js" */
import { button, disarm, fill, html } from "./dom.js";
import { PageFrame, jsonIn } from "./frame.js";
import { GroupTable } from "./group-table.js";
import { recall, remember } from "./preferences.js";
import { drawSections } from "./sections.js";
import { Viewer } from "./viewer.js";

/** @param {GroupPage} contents */
function startGroup({ lang, resources }) {
  /** @type {Member[]} */
  const members = [...document.querySelectorAll("script.member")].map(jsonIn);
  members.sort((one, other) => one.index - other.index);
  const frame = new PageFrame(lang, resources);
  const { words } = frame;
  const table = new GroupTable(members, words, Object.values(resources.words).flatMap(Object.values).join());
  const [back, name, summary] = [html("a"), html("span", { id: "name" }), html("strong", { id: "answer" })];
  const [run, told] = [html("div"), html("div", { class: "told" })];
  const viewer = new Viewer(run, resources, { lang: words.lang, onLanguageKey: () => frame.switchLanguage() });
  // The choice is kept for a new tab, and in the address for a browser that keeps nothing.
  const choice = `names-${location.pathname}`;
  table.hidesNames = recall(choice) === "hidden";
  /** @type {Member | undefined} */
  let opened;
  /** The part of the page to come back to. */
  let cameFrom = ".members";
  table.node.addEventListener("click", ({ target }) => {
    cameFrom = /** @type {Element} */ (target).closest(".agenda") ? ".agenda" : ".members";
  });

  const hide = button("hide-names", () => {
    setHidden(!table.hidesNames);
    remember(choice, table.hidesNames ? "hidden" : "shown");
  });

  /** @param {boolean} isHidden */
  function setHidden(isHidden) {
    table.hidesNames = isHidden;
    history.replaceState(null, "", table.addressOf(opened));
    draw(viewer.address);
  }

  /** @param {string} [address] Where the run that is open stands. */
  function draw(address) {
    const [last, member] = [opened, (opened = table.at(location.hash))];
    table.hidesNames ||= location.hash.startsWith("#p");
    if (table.hidesNames) history.replaceState(null, "", table.addressOf(member));
    fill(hide, { "aria-pressed": table.hidesNames });
    fill(back, { href: table.addressOf(undefined) });
    const accepted = members.filter(({ verdict }) => verdict.text === "AC").length;
    summary.textContent = member ? "" : words.say("accepted_of", { accepted, programs: members.length });
    name.textContent = member ? disarm(table.nameOf(member)) : "";
    document.title = words.say("page_title");
    // While it is out of sight, it must not keep names that have been hidden.
    if (member) table.node.replaceChildren();
    else table.draw();
    viewer.pause();
    viewer.setLanguage(words.lang);
    const report = member && reportOf(member);
    [table.node.hidden, back.hidden] = [Boolean(member), !member];
    [run.hidden, told.hidden] = [report?.kind !== "run", report?.kind !== "words"];
    if (report?.kind === "run") viewer.show(report.data, member === last ? address : undefined);
    else if (report) {
      const { code, title, sections } = words.pick(report.story);
      const heading = code ? [html("h2", { class: code.tone }, `${code.text} ${title}`)] : [];
      told.replaceChildren(...heading, drawSections(sections, resources, { lang: words.lang }));
    } else if (last) {
      const link = `${cameFrom} a[href="${table.addressOf(last)}"]`;
      /** @type {HTMLElement | null} */ (table.node.querySelector(link))?.focus();
    }
  }

  /**
   * @param {Member} member
   * @returns {MemberReport}
   */
  function reportOf(member) {
    const json = document.getElementById(`report-${member.index}`)?.textContent ?? "";
    return JSON.parse(json, (key, part) =>
      typeof part === "string" && !["kind", "tone", "obstacle"].includes(key) ? table.shown(part) : part,
    );
  }

  frame.heading.append(words.text(back, "group_back"), name, summary);
  frame.switches.prepend(words.text(hide, "group_hide_names"));
  frame.main.append(table.node, run, told);
  words.keep(() => draw(viewer.address));
  addEventListener("hashchange", () => {
    draw();
    if (opened) scrollTo(0, 0);
  });
  // Another tab may hide the names in this one, but never show them.
  addEventListener("storage", ({ key }) => key?.endsWith(choice) && recall(choice) === "hidden" && setHidden(true));
  addEventListener("keydown", (event) => run.hidden || viewer.press(event));
}

startGroup(jsonIn(document.getElementById("contents")));
