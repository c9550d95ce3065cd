// What a study group should go over: each broken rule, who breaks it, and one program to show it on.

/** @import { Member } from "./data.js" */
/** @import { GroupTable } from "./group-table.js" */
/** @import { Words } from "./words.js" */
import { button, fill, html } from "./dom.js";
import { prose } from "./sections.js";

/** More would push the table off a projector's screen. The other topics are folded, and a topic lists all its names. */
const [MOST_TOPICS, MOST_NAMES] = [5, 6];

/**
 * @typedef {object} Topic
 * @property {string} key Its English title.
 * @property {Set<Member>} members
 * @property {Member} example
 * @property {number} index Among the example's mistakes.
 */

/**
 * The commonest first. An example's run opens at the topic, where any does, and it has the fewest other mistakes.
 * @param {Member[]} members In an order that gives no name away.
 * @returns {Topic[]}
 */
function topicsOf(members) {
  const keys = new Set(members.flatMap(({ mistakes }) => mistakes.en));
  const topics = [...keys].map((key) => {
    const place = (/** @type {Member} */ { mistakes }) => mistakes.en.indexOf(key);
    const own = members.filter((member) => place(member) >= 0);
    own.sort((one, other) => one.mistakes.en.length - other.mistakes.en.length);
    const example = own.find((member) => member.shownMistake === place(member)) ?? own[0];
    return { key, members: new Set(own), example, index: place(example) };
  });
  return topics.sort((one, other) => other.members.size - one.members.size);
}

export class Agenda {
  /** The topic whose programs alone the table lists.
   * @type {Topic | undefined} */
  chosen;
  #isUnfolded = false;
  #topics;
  #table;
  #words;

  /**
   * @param {Member[]} members In an order that gives no name away.
   * @param {GroupTable} table
   * @param {Words} words
   */
  constructor(members, table, words) {
    this.#topics = topicsOf(members);
    this.#table = table;
    this.#words = words;
  }

  /** @param {Member[]} members In the table's order. */
  draw(members) {
    const words = this.#words;
    const items = this.#topics.map((topic, index) => this.#item(topic, index, members));
    const rest = items.splice(MOST_TOPICS);
    const first = items.length > 0 ? html("ul", {}, ...items) : html("p", {}, words.say("group_no_agenda"));
    const section = html("section", { class: "agenda" }, html("h2", {}, words.say("group_agenda")), first);
    if (rest.length > 0) {
      const summary = html("summary", {}, words.say("group_more_mistakes", { count: rest.length }));
      const fold = section.appendChild(html("details", {}, summary, html("ul", {}, ...rest)));
      fold.open = this.#isUnfolded;
      fold.ontoggle = () => (this.#isUnfolded = fold.open);
    }
    return section;
  }

  /**
   * @param {Topic} topic
   * @param {number} place
   * @param {Member[]} members
   */
  #item(topic, place, members) {
    const [table, words, { example, index }] = [this.#table, this.#words, topic];
    const choose = () => {
      this.chosen = this.chosen === topic ? undefined : topic;
      table.draw();
      table.node.querySelectorAll("button")[place].focus();
    };
    const title = html("span", {}, ...prose(table.shown(words.pick(example.mistakes)[index])));
    const mistake = button("mistake", choose, html("b", {}, String(topic.members.size)), title);
    const own = members.filter((member) => topic.members.has(member));
    const who = html("p", { class: "who" }, ...own.slice(0, MOST_NAMES).map((member) => table.linkTo(member)));
    if (own.length > MOST_NAMES) who.append(words.say("group_others", { count: own.length - MOST_NAMES }));
    const label = words.say(example.shownMistake === index ? "group_show_run" : "group_show_report");
    const show = html("a", { class: "show", href: table.addressOf(example) }, label);
    return html("li", {}, fill(mistake, { "aria-pressed": topic === this.chosen }), who, show);
  }
}
