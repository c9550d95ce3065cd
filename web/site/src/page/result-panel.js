// Draws where a judging stands: the welcome, the progress, or what it came to.

/** @import { Block, Section } from "../../../viewer/src/data.js" */
/** @import { Both, Conclusion, Headline, Progress } from "../messages.js" */
/** @import { Rules } from "./rules.js" */
/** @import { Words } from "./words.js" */
import { drawSections } from "../../../viewer/src/sections.js";
import { byId, html } from "./elements.js";

/**
 * @typedef {object} Judging
 * @property {string} name
 * @property {string} text The code as it was judged.
 * @property {Progress} [progress] Only while it goes on.
 * @property {Both<Headline>} [headline]
 * @property {Conclusion | { kind: "stopped" }} [conclusion]
 */

const RUNTIME_NAMES = { python: "Python", javascript: "JavaScript", clang: "clang", wasi: "clang" };

/**
 * @param {Progress | undefined} progress
 * @param {Words} words
 */
export function drawProgress(progress, words) {
  byId("progress").hidden = !progress;
  if (!progress) return;
  byId("progress-text").textContent = progressText(progress, words);
  if ("done" in progress) byId("progress-bar").setAttribute("value", String(progress.done / (progress.total || 1)));
  else byId("progress-bar").removeAttribute("value");
}

/**
 * @param {Progress} progress
 * @param {Words} words
 */
function progressText(progress, words) {
  if (progress.kind === "phase") return progress.label[words.lang];
  if (progress.kind !== "download") return words.say(progress.kind === "starting" ? "site_starting" : "site_compiling");
  const [done, total] = [progress.done, progress.total].map((bytes) => (Math.ceil(bytes / 1e5) / 10).toFixed(1));
  const name = progress.group === "judge" ? words.say("site_the_judge") : RUNTIME_NAMES[progress.group];
  return words.say("site_downloading", { name, done, total });
}

/**
 * @param {Judging | undefined} judging
 * @param {Rules} rules
 * @param {Words} words
 * @param {(line: number) => void} onLine
 */
export function drawResult(judging, rules, words, onLine) {
  const conclusion = judging?.conclusion;
  const story = conclusion?.kind === "report" ? conclusion.story[words.lang] : undefined;
  const headline = story ?? judging?.headline?.[words.lang];
  byId("welcome").hidden = Boolean(judging);
  byId("result").dataset.state = conclusion?.kind ?? (judging ? "judging" : "idle");
  byId("result").dataset.tone = headline?.code.tone ?? "";
  if (headline) byId("headline").replaceChildren(html("b", {}, headline.code.text), " ", headline.title);
  else byId("headline").replaceChildren(conclusion ? words.say("site_no_verdict") : "");

  /** @type {Section[]} */
  const sections = story?.sections ?? [{ heading: null, blocks: judging ? withoutReport(judging, words) : [] }];
  byId("story").replaceChildren(drawSections(sections, rules.viewer, { lang: words.lang, onLine }));
}

/**
 * @param {Judging} judging
 * @param {Words} words
 * @returns {Block[]}
 */
function withoutReport({ name, conclusion }, words) {
  const paragraph = (/** @type {string} */ text) => /** @type {Block} */ ({ kind: "paragraph", label: null, text });
  if (conclusion?.kind === "stopped") return [paragraph(words.say("site_stopped"))];
  if (conclusion?.kind === "failed") return [paragraph(words.say("site_failed", { reason: conclusion.reason }))];
  if (conclusion?.kind !== "noVerdict") return [];
  // A file's name is not put into a command unless no shell can make anything else of it.
  const file = /^\w[\w.-]*$/.test(name) ? name : `Main${name.slice(name.lastIndexOf("."))}`;
  const text = `cargo install --locked --path .\nshark judge ${file}`;
  return [paragraph(conclusion.reason[words.lang]), { kind: "command", lead: words.say("site_get_command"), text }];
}
