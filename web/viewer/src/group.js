// The single-file page of a study group. The address `#3` is the third program's own report.

/** @import { GroupPage, Member, MemberReport } from "./data.js" */
import { button, disarm, fill, html } from "./dom.js";
import { PageFrame, jsonIn } from "./frame.js";
import { GroupTable } from "./group-table.js";
import { drawSections } from "./sections.js";
import { Viewer } from "./viewer.js";

/** @param {GroupPage} contents */
function startGroup({ lang, resources }) {
  /** @type {Member[]} */
  const members = [...document.querySelectorAll("script.member")].map(jsonIn);
  members.sort((one, other) => one.index - other.index);
  const frame = new PageFrame(lang, resources);
  const { words } = frame;
  const table = new GroupTable(members, words);
  const [back, name, summary] = [
    html("a", { href: "#" }),
    html("span", { id: "name" }),
    html("strong", { id: "answer" }),
  ];
  const [run, told] = [html("div"), html("div", { class: "told" })];
  const viewer = new Viewer(run, resources, { lang: words.lang, onLanguageKey: () => frame.switchLanguage() });
  // It is kept in the history, so that a reload does not put the names on the screen.
  let hidesNames = history.state === true;
  /** @type {Member | undefined} */
  let opened;

  const hide = button("hide-names", () => {
    hidesNames = !hidesNames;
    draw(viewer.address);
  });

  /** @param {string} [address] Where the run that is open stands. */
  function draw(address) {
    const [last, member] = [opened, (opened = members[Number(location.hash.slice(1)) - 1])];
    history.replaceState(hidesNames, "");
    fill(hide, { "aria-pressed": hidesNames });
    const accepted = members.filter(({ verdict }) => verdict.text === "AC").length;
    summary.textContent = member ? "" : words.say("accepted_of", { accepted, programs: members.length });
    name.textContent = member ? disarm(table.nameOf(member)) : "";
    document.title = words.say("page_title");
    table.draw(hidesNames);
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
      /** @type {HTMLElement | null} */ (table.node.querySelector(`a[href="#${last.index + 1}"]`))?.focus();
    }
  }

  /**
   * @param {Member} member
   * @returns {MemberReport}
   */
  function reportOf(member) {
    const json = document.getElementById(`report-${member.index}`)?.textContent ?? "";
    return JSON.parse(json, (_, part) =>
      hidesNames && typeof part === "string" ? table.withoutName(member, part) : part,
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
  addEventListener("keydown", (event) => run.hidden || viewer.press(event));
}

startGroup(jsonIn(document.getElementById("contents")));
