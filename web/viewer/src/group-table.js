// A study group at a glance: its agenda, and a row for each program.

/** @import { Member } from "./data.js" */
/** @import { PlainKey, Words } from "./words.js" */
import { disarm, fill, html } from "./dom.js";
import { Agenda } from "./group-agenda.js";
import { labelOf, prose } from "./sections.js";

/** @type {PlainKey[]} */
const STAGES = ["stage_input", "stage_fish_moves", "stage_jumps", "stage_branches", "stage_total", "stage_output"];
/** Names of files and folders that code is full of. */
const USUAL_NAMES = "main solution solve src java cpp python test sol dfs boj 청소년 청소년상어 백준";

export class GroupTable {
  node = html("div", { class: "group" });
  hidesNames = false;
  #words;
  #members;
  /** The order of their names would give them away, so with no names they go by how far they have come. */
  #ranked;
  /** Each one's place there, from 1. */
  #numbers;
  #agenda;
  /** The folder that all are in, which tells nobody apart. */
  #folder;
  #names;

  /**
   * @param {Member[]} members
   * @param {Words} words
   * @param {string} ordinary Text whose words name nobody.
   */
  constructor(members, words, ordinary) {
    this.#words = words;
    this.#members = members;
    const marks = (/** @type {Member} */ { stages }) => stages.map(({ tone }) => Number(tone !== "good")).join("");
    this.#ranked = [...members].sort((one, other) => marks(one).localeCompare(marks(other)) || one.lot - other.lot);
    this.#numbers = new Map(this.#ranked.map((member, index) => [member, index + 1]));
    this.#agenda = new Agenda(this.#ranked, this, words);
    const folders = [...members[0].name.matchAll(/[/\\]/g)].map(({ index }) => members[0].name.slice(0, index + 1));
    this.#folder = folders.filter((folder) => members.every(({ name }) => name.startsWith(folder))).pop() ?? "";
    this.#names = namesIn(members, this.#folder, ordinary);
  }

  /**
   * `#3` is the third program by name, and `#p3` is "Program 3". With names hidden, `#p` is the table.
   * @param {Member | undefined} member
   */
  addressOf(member) {
    if (this.hidesNames) return `#p${member ? this.#numbers.get(member) : ""}`;
    return `#${member ? member.index + 1 : ""}`;
  }

  /**
   * @param {string} address
   * @returns {Member | undefined}
   */
  at(address) {
    return (address.startsWith("#p") ? this.#ranked : this.#members)[Number(address.replace(/^#p?/, "")) - 1];
  }

  /** @param {Member} member */
  nameOf(member) {
    if (!this.hidesNames) return member.name.slice(this.#folder.length);
    return this.#words.say("group_alias", { number: String(this.#numbers.get(member)) });
  }

  /** @param {Member} member */
  linkTo(member) {
    return html("a", { href: this.addressOf(member) }, disarm(this.nameOf(member)));
  }

  draw() {
    const words = this.#words;
    const all = this.hidesNames ? this.#ranked : this.#members;
    const listed = all.filter((member) => this.#agenda.chosen?.members.has(member) ?? true);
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
      this.#agenda.draw(all),
      html("section", { class: "members" }, table, html("p", { class: "faint" }, words.say("group_legend"))),
    );
  }

  /** @param {Member} member */
  #row(member) {
    const words = this.#words;
    const { verdict, stages, milliseconds, isSubmittable, cause } = member;
    return html(
      "tr",
      {},
      html("th", { scope: "row" }, this.linkTo(member)),
      html("td", { class: "code" }, labelOf(verdict)),
      ...stages.map((mark) => html("td", { class: `mark ${mark.tone}` }, mark.text)),
      html("td", { class: "time" }, milliseconds === null ? "" : `${milliseconds} ms`),
      html("td", { class: isSubmittable ? "good" : "faint" }, words.say(isSubmittable ? "group_yes" : "group_no")),
      html("td", { class: "cause" }, ...prose(this.shown(words.pick(cause)))),
    );
  }

  /**
   * A report may name any member, and so may a class or a comment in the code.
   * @param {string} text
   */
  shown(text) {
    if (!this.hidesNames) return text;
    return text.replace(this.#names, (name) => {
      const member = this.#members.find((member) => member.name === name);
      return member ? this.nameOf(member) : "○○○";
    });
  }
}

/**
 * Finds each path, and each part of one that could be a person's name.
 * @param {Member[]} members
 * @param {string} folder
 * @param {string} ordinary
 */
function namesIn(members, folder, ordinary) {
  const usual = new Set(`${ordinary} ${USUAL_NAMES}`.toLowerCase().match(/[a-z]+|[가-힣]+/g));
  const names = members.flatMap(({ name }) => {
    const own = name.slice(folder.length);
    const parts = own.replace(/\.\w+$/, "").split(/[/\\]/);
    // A Mac may keep Hangul in a file's name as separate letters.
    const words = [...parts, ...(own.normalize().match(/[가-힣]{2,}/g) ?? [])];
    return [
      name,
      own,
      ...words.filter((word) => /[a-z]{3}|\d{6}|[^ -~]{2}/i.test(word) && !usual.has(word.toLowerCase())),
    ];
  });
  const pattern = (/** @type {string} */ name) =>
    (/^[a-z]/i.test(name) ? "(?<![a-z])" : "") +
    name.replace(/[\\^$.*+?()[\]{}|]/g, "\\$&") +
    (/[a-z]$/i.test(name) ? "(?![a-z])" : "");
  const longestFirst = [...new Set(names)].sort((one, other) => other.length - one.length);
  return new RegExp(longestFirst.map(pattern).join("|"), "gi");
}
