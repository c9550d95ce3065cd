// A study group at a glance: the mistakes that several share, and a row for each program.

/** @import { Member } from "./data.js" */
/** @import { PlainKey, Words } from "./words.js" */
import { button, disarm, fill, html } from "./dom.js";
import { labelOf, prose } from "./sections.js";

/** @type {PlainKey[]} */
const STAGES = ["stage_input", "stage_fish_moves", "stage_jumps", "stage_branches", "stage_total", "stage_output"];

export class GroupTable {
  node = html("div", { class: "group" });
  /** The mistake whose programs alone are listed, by its English title.
   * @type {string | undefined} */
  #chosen;
  #hidesNames = false;
  #words;
  #members;
  /** The order of their names would give them away, so with no names they go by how far they have come. */
  #ranked;
  /** The folder that all are in, which tells nobody apart. */
  #folder;

  /**
   * @param {Member[]} members
   * @param {Words} words
   */
  constructor(members, words) {
    this.#words = words;
    this.#members = members;
    const marks = (/** @type {Member} */ { stages }) => stages.map(({ tone }) => Number(tone !== "good")).join("");
    const rank = (/** @type {Member} */ member) => marks(member) + member.cause.en.length + scramble(member.name);
    this.#ranked = [...members].sort((one, other) => rank(one).localeCompare(rank(other)));
    const folders = [...members[0].name.matchAll(/[/\\]/g)].map(({ index }) => members[0].name.slice(0, index + 1));
    this.#folder = folders.filter((folder) => members.every(({ name }) => name.startsWith(folder))).pop() ?? "";
  }

  /** @param {Member} member */
  nameOf(member) {
    const number = this.#ranked.indexOf(member) + 1;
    return this.#hidesNames ? this.#words.say("group_alias", { number }) : member.name.slice(this.#folder.length);
  }

  /** @param {boolean} hidesNames */
  draw(hidesNames) {
    this.#hidesNames = hidesNames;
    const words = this.#words;
    const all = hidesNames ? this.#ranked : this.#members;
    const listed = all.filter(({ mistakes }) => !this.#chosen || mistakes.en.includes(this.#chosen));
    const heading = (/** @type {PlainKey} */ key) => html("th", { scope: "col" }, words.say(key));
    const stages = STAGES.map((key, stage) => {
      const right = listed.filter(({ stages }) => stages[stage].tone === "good").length;
      return fill(heading(key), { class: "mark" }, html("small", {}, `${right}/${listed.length}`));
    });
    const [first, last] = /** @type {PlainKey[][]} */ ([
      ["column_file", "column_verdict"],
      ["group_time", "group_submit", "column_cause"],
    ]).map((keys) => keys.map(heading));
    const head = html("thead", {}, html("tr", {}, ...first, ...stages, ...last));
    const table = html("table", {}, head, html("tbody", {}, ...listed.map((member) => this.#row(member))));
    this.node.replaceChildren(
      html("section", { class: "shared" }, html("h2", {}, words.say("group_shared")), this.#shared()),
      html("section", { class: "members" }, table, html("p", { class: "faint" }, words.say("group_legend"))),
    );
  }

  #shared() {
    const words = this.#words;
    /** @type {Map<string, { title: string, members: Set<Member> }>} */
    const byMistake = new Map();
    for (const member of this.#members) {
      member.mistakes.en.forEach((key, index) => {
        const entry = byMistake.get(key) ?? { title: words.pick(member.mistakes)[index], members: new Set() };
        byMistake.set(key, entry);
        entry.members.add(member);
      });
    }
    const shared = [...byMistake].filter(([, { members }]) => members.size > 1);
    shared.sort(([, one], [, other]) => other.members.size - one.members.size);
    const buttons = shared.map(([key, { title, members }], index) => {
      const choose = () => {
        this.#chosen = this.#chosen === key ? undefined : key;
        this.draw(this.#hidesNames);
        this.node.querySelectorAll("button")[index].focus();
      };
      const node = button("mistake", choose, html("b", {}, String(members.size)), html("span", {}, ...prose(title)));
      return fill(node, { "aria-pressed": key === this.#chosen });
    });
    return html("p", {}, ...(buttons.length > 0 ? buttons : [words.say("group_none_shared")]));
  }

  /** @param {Member} member */
  #row(member) {
    const words = this.#words;
    const { index, verdict, stages, milliseconds, isSubmittable, cause } = member;
    const said = words.pick(cause);
    const link = html("a", { href: `#${index + 1}` }, disarm(this.nameOf(member)));
    return html(
      "tr",
      {},
      html("th", { scope: "row" }, link),
      html("td", { class: "code" }, labelOf(verdict)),
      ...stages.map((mark) => html("td", { class: `mark ${mark.tone}` }, mark.text)),
      html("td", { class: "time" }, milliseconds === null ? "" : `${milliseconds} ms`),
      html("td", { class: isSubmittable ? "good" : "faint" }, words.say(isSubmittable ? "group_yes" : "group_no")),
      html("td", { class: "cause" }, ...prose(this.#hidesNames ? this.withoutName(member, said) : said)),
    );
  }

  /**
   * @param {Member} member
   * @param {string} text
   */
  withoutName(member, text) {
    return text.replaceAll(member.name, () => this.nameOf(member));
  }
}

/**
 * Digits that are the same for a name every time, and in no order that shows.
 * @param {string} name
 */
function scramble(name) {
  return String([...name].reduce((hash, letter) => Math.imul(hash ^ letter.charCodeAt(0), 16777619), 2166136261) >>> 0);
}
