// Draws the sections of a report: the same ones that the terminal prints.

/** @import { Block, ChangedLine, Label, Lang, LineNumber, Resources, SeaView as Grid, Section, Snippet } from "./data.js" */
import { button, disarm, html } from "./dom.js";
import { Words, plainArrows } from "./words.js";

/** How long the copy button says that it has copied, in milliseconds. */
const COPIED_TIME = 1500;

/** @typedef {(line: number) => void} ShowLine */

/**
 * One element, with its styles inside it.
 * @param {Section[]} sections
 * @param {Resources} resources
 * @param {{ lang: Lang, onLine?: ShowLine }} options With `onLine`, the source's line numbers are buttons.
 */
export function drawSections(sections, resources, { lang, onLine }) {
  const host = html("div", { lang });
  const drawn = sectionsOf(sections, new Words(resources, lang), onLine);
  host.attachShadow({ mode: "open" }).append(html("style", {}, resources.style), drawn);
  return host;
}

/**
 * @param {Section[]} sections
 * @param {Words} words
 * @param {ShowLine} [showLine]
 */
export function sectionsOf(sections, words, showLine) {
  const filled = sections.filter(({ blocks }) => blocks.length > 0);
  const nodes = filled.map(({ heading, blocks }) => {
    const title = heading ? [html("h3", { class: heading.tone }, ...prose(heading.text))] : [];
    return html("section", {}, ...title, ...blocks.map((block) => blockOf(block, words, showLine)));
  });
  return html("div", { class: "sections" }, ...nodes);
}

/** @param {Label} label */
export function labelOf({ text, tone }) {
  return html("span", { class: tone }, plainArrows(disarm(text)));
}

/**
 * Backticks mark code. One with no partner stays as it is.
 * @param {string} text
 */
export function prose(text) {
  const parts = disarm(text).split(/`([^`]+)`/);
  return parts.map((part, index) => (index % 2 ? html("code", {}, part) : plainArrows(part)));
}

/**
 * @param {Block} block
 * @param {Words} words
 * @param {ShowLine} [showLine]
 * @returns {HTMLElement}
 */
function blockOf(block, words, showLine) {
  switch (block.kind) {
    case "paragraph": {
      const lead = block.label ? [html("b", {}, labelOf(block.label), ": ")] : [];
      return html("p", {}, ...lead, ...prose(block.text));
    }
    case "row":
      return html("p", { class: "row" }, ...block.labels.map(labelOf));
    case "output":
      return outputOf(block.lines, block.whole, words);
    case "source":
      return snippetOf(block, words, showLine);
    case "change": {
      const kind = block.lines.some(({ number }) => number !== null) ? "code change numbered" : "code change";
      const caption = block.caption ? [html("figcaption", {}, block.caption)] : [];
      const lines = withoutMargin(block.lines).map((line) => changeOf(line, words, showLine));
      return html("figure", { class: kind }, ...caption, ...lines);
    }
    case "seas":
      return html("div", { class: "grids" }, ...block.seas.map(gridOf));
    case "board": {
      const answers = block.answers.flatMap(([name, answer]) => [
        html("dt", {}, name),
        html("dd", {}, labelOf(answer)),
      ]);
      return html("div", { class: "board" }, copyable(block.text, words), html("dl", {}, ...answers));
    }
    case "command":
      return html("div", { class: "command" }, html("p", { class: "faint" }, block.lead), copyable(block.text, words));
  }
}

/**
 * @param {Label[]} lines
 * @param {string | null} whole
 * @param {Words} words
 */
function outputOf(lines, whole, words) {
  const part = html("pre", { class: "scrolls" }, ...lines.flatMap((line) => [labelOf(line), "\n"]));
  if (whole === null) return part;
  const all = html("pre", { class: "scrolls", tabindex: 0 }, disarm(whole.replaceAll("\r\n", "\n")));
  return html("div", {}, part, html("details", {}, html("summary", {}, words.say("page_whole_output")), all));
}

/**
 * The indentation that all the lines share would fill half of a phone's width.
 * @param {ChangedLine[]} lines
 */
function withoutMargin(lines) {
  const margin = Math.min(...lines.map(({ text }) => text.search(/\S/)).filter((start) => start >= 0));
  return lines.map((line) => ({ ...line, text: line.text.slice(margin) }));
}

/**
 * @param {Snippet} snippet
 * @param {Words} words
 * @param {ShowLine} [showLine]
 */
function snippetOf({ file, number, before, marked, after, note }, words, showLine) {
  const text = html("code", {}, disarm(before.trimStart()), html("mark", {}, disarm(marked)), disarm(after));
  return html(
    "figure",
    { class: "code snippet numbered" },
    html("figcaption", {}, `${disarm(file)}:${number.shown}`),
    html("div", { class: "line" }, gutter(number, words, showLine), text),
    ...(note ? [html("p", { class: "bad" }, ...prose(note))] : []),
  );
}

/**
 * @param {ChangedLine} line
 * @param {Words} words
 * @param {ShowLine} [showLine]
 */
function changeOf({ sign, number, text }, words, showLine) {
  const kind = { "-": "removed", "+": "added" }[sign] ?? "";
  const parts = [html("span", { class: "sign" }, sign), html("code", {}, disarm(text))];
  return html("div", { class: `line ${kind}` }, gutter(number, words, showLine), ...parts);
}

/**
 * @param {LineNumber | null} number
 * @param {Words} words
 * @param {ShowLine} [showLine]
 */
function gutter(number, words, showLine) {
  if (number === null || !showLine) return html("span", { class: "number" }, String(number?.shown ?? ""));
  const node = button("number", () => showLine(number.line), String(number.shown));
  node.title = words.say("page_show_line", { line: number.shown });
  return node;
}

/** @param {Grid} grid */
function gridOf({ caption, cells, marked }) {
  const drawn = cells.map(({ text, tone }, cell) =>
    html(marked.includes(cell) ? "mark" : "div", {}, labelOf({ text: text.trim(), tone })),
  );
  return html("figure", {}, html("figcaption", {}, disarm(caption ?? "")), html("div", { class: "cells" }, ...drawn));
}

/**
 * @param {string} text
 * @param {Words} words
 */
function copyable(text, words) {
  const shown = html("pre", {}, disarm(text));
  const copy = button("copy", async () => {
    // Where the browser keeps the clipboard from us, the text is at least ready for Ctrl+C.
    getSelection()?.selectAllChildren(shown);
    const isCopied = await navigator.clipboard?.writeText(text).then(
      () => true,
      () => false,
    );
    if (!isCopied) return;
    copy.textContent = words.say("page_copied");
    setTimeout(() => (copy.textContent = words.say("page_copy")), COPIED_TIME);
  });
  copy.append(words.say("page_copy"));
  return html("div", { class: "copyable" }, shown, copy);
}
