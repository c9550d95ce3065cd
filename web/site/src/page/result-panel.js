// Draws where a judging stands: the welcome, the progress, or what it came to.

/** @import { Block, Section } from "../../../viewer/src/data.js" */
/** @import { BeforeSearch, Both, Conclusion, Headline, Level, Progress, Told } from "../messages.js" */
/** @import { Rules } from "./rules.js" */
/** @import { Words } from "./words.js" */
import { drawSections } from "../../../viewer/src/sections.js";
import { byId, html } from "./elements.js";
import { offerJavaJudge } from "./java.js";

/**
 * @typedef {object} Judging
 * @property {string} name
 * @property {string} text The code as it was judged.
 * @property {string} [input] The learner's own board, if it is run on one.
 * @property {number} extra Fresh boards after the suite.
 * @property {number} seed Theirs.
 * @property {Progress} [progress] Only while it goes on, or while a reply is checked after its report.
 * @property {Both<Headline>} [headline]
 * @property {BeforeSearch["levels"]} [beforeSearch]
 * @property {Conclusion | { kind: "stopped" | "java" }} [conclusion]
 * @property {Judging["conclusion"]} [unchecked] Why the last reply got no verdict. The report stands.
 * @property {Level} level How much of its report is shown.
 */

const RUNTIME_NAMES = { python: "Python", javascript: "JavaScript", clang: "clang", wasi: "clang" };

/**
 * @param {Judging | undefined} judging
 * @param {Words} words
 */
export function drawProgress(judging, words) {
  const progress = judging?.progress;
  byId("progress").hidden = !progress;
  if (!progress) return;
  // A reply is checked at the far end of a report.
  const above = byId(judging.conclusion ? "reply-actions" : "headline");
  if (above.nextElementSibling !== byId("progress")) above.after(byId("progress"));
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
 * @param {Told | undefined} told
 * @param {Rules} rules
 * @param {Words} words
 * @param {(line: number) => void} onLine
 */
export function drawResult(judging, told, rules, words, onLine) {
  const conclusion = judging?.conclusion;
  const story = told?.story[words.lang];
  const headline = story ?? judging?.headline?.[words.lang];
  const isJava = conclusion?.kind === "java";
  byId("welcome").hidden = Boolean(judging);
  byId("result").dataset.state = judging?.progress ? "judging" : (conclusion?.kind ?? "idle");
  byId("result").dataset.tone = headline?.code.tone ?? "";
  if (headline) byId("headline").replaceChildren(html("b", {}, headline.code.text), " ", headline.title);
  else byId("headline").replaceChildren(conclusion ? words.say(isJava ? "site_java_heading" : "site_no_verdict") : "");

  const why = whyNoVerdict(conclusion, words);
  /** @type {Section[]} */
  const sections = story?.sections ?? [
    { heading: null, blocks: why ? [{ kind: "paragraph", label: null, text: why }] : [] },
    ...(judging?.beforeSearch?.[judging.level][words.lang] ?? []),
  ];
  byId("story").replaceChildren(drawSections(sections, rules.viewer, { lang: words.lang, onLine }));
  byId("java").hidden = !isJava;
  if (judging && isJava) offerJavaJudge(judging, rules, words);
  drawDownloads(isJava || conclusion?.kind === "noVerdict" ? judging?.name : undefined, rules, words);
}

/**
 * @param {Judging["conclusion"]} conclusion
 * @param {Words} words
 */
export function whyNoVerdict(conclusion, words) {
  if (conclusion?.kind === "stopped") return words.say("site_stopped");
  if (conclusion?.kind === "failed") {
    return words.say(conclusion.isOffline ? "site_offline" : "site_failed", { reason: conclusion.reason });
  }
  return conclusion?.kind === "noVerdict" ? conclusion.reason[words.lang] : undefined;
}

/**
 * The command is offered only by a site that was built with its files.
 * @param {string | undefined} name Of a file that cannot be judged here.
 * @param {Rules} rules
 * @param {Words} words
 */
function drawDownloads(name, rules, words) {
  const files = [...byId("downloads").querySelectorAll("a")].map(({ download }) => download);
  byId("command").hidden = !name || files.length === 0;
  if (!name) return;
  // A file's name is not put into a command unless no shell can make anything else of it.
  const file = /^\w[\w.-]*$/.test(name) ? name : `Main${name.slice(name.lastIndexOf("."))}`;
  const wheels = files.filter((one) => one.endsWith(".whl"));
  const system = /Windows/.test(navigator.userAgent) ? "win_" : /Mac/.test(navigator.userAgent) ? "macosx" : "linux";
  const wheel = wheels.find((one) => one.includes(system)) ?? wheels[0];
  /** @type {Block[]} */
  const blocks = [];
  if (wheel)
    blocks.push({
      kind: "command",
      lead: words.say("site_use_wheel"),
      text: `pip install ${wheel}\nshark judge ${file}`,
    });
  if (files.length > wheels.length) {
    const text = `.${system === "win_" ? "\\" : "/"}shark judge ${file}`;
    blocks.push({ kind: "command", lead: words.say("site_use_archive"), text });
  }
  byId("commands").replaceChildren(drawSections([{ heading: null, blocks }], rules.viewer, { lang: words.lang }));
}
