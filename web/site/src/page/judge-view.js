// Judging: from the button to the verdict, the marked lines, the fix's steps and the viewer.

/** @import { Conclusion, Level, Report, ToPage } from "../messages.js" */
/** @import { Judging } from "./result-panel.js" */
/** @import { Rules } from "./rules.js" */
/** @import { Words } from "./words.js" */
import { Viewer } from "../../../viewer/src/viewer.js";
import { boardLink } from "./address.js";
import { AssistantPanel } from "./assistant-panel.js";
import { CodePanel } from "./code-panel.js";
import { byId, html, showText } from "./elements.js";
import { actOncePerGesture } from "./gestures.js";
import { JudgeClient } from "./judge-client.js";
import { LANGUAGES, languageOfFile, usualName } from "./languages.js";
import { drawProgress, drawResult } from "./result-panel.js";
import { freshSeed } from "./rules.js";
import { Tries } from "./tries.js";

/** Five times the suite: some seconds of Python. */
const MORE_BOARDS = 2000;

/** What the button says that opens each level after the first. */
const OPENS = { stage: "", symptom: "site_open_symptom", line: "site_open_line", fix: "site_open_fix" };

export class JudgeView {
  /** @type {Judging | undefined} */
  #judging;
  /** The code before each step that was applied, by the code after it. It outlasts a judging, and so does the undo.
   * @type {Map<string, string>} */
  #beforeStep = new Map();
  #tries = new Tries();
  #client = new JudgeClient((message) => this.#hear(message));
  #rules;
  #words;
  #code;
  #assistant;
  #viewer;

  /**
   * @param {Rules} rules
   * @param {Words} words
   */
  constructor(rules, words) {
    this.#rules = rules;
    this.#words = words;
    this.#code = new CodePanel(rules, words, {
      onChange: () => {
        this.#drawActions();
        // The editor's own undo and redo may lead to a step too. It takes no change while it tells of one.
        queueMicrotask(() => this.#told && this.#stepsApplied >= 0 && this.#markLines());
      },
      onInputChange: () => this.#drawActions(),
      onJudge: () => this.#start(),
      onLevelChange: () => this.#show(this.#code.level),
    });
    this.#assistant = new AssistantPanel(rules, words, {
      onReply: (reply) => this.#check(reply),
      onStop: () => this.#stop(),
    });
    this.#viewer = new Viewer(byId("judge-viewer"), rules.viewer, { lang: words.lang, story: false });
    for (const id of ["judge", "actions"]) actOncePerGesture(byId(id));
    byId("judge").onclick = () => (this.#judging?.progress ? this.#stop() : this.#start());
    byId("more").onclick = () => this.#start({ extra: MORE_BOARDS });
    byId("run-input").onclick = () => {
      const input = this.#code.submitInput();
      if (input) this.#start({ input });
    };
    byId("next-hint").onclick = () => {
      this.#show(this.#told?.next ?? "fix");
      if (byId("next-hint").hidden) byId("result").focus({ preventScroll: true });
    };
    byId("fix").onclick = () => this.#applyStep();
    byId("undo").onclick = () => this.#undoStep();
    byId("see-steps").onclick = () => {
      byId("steps").focus({ preventScroll: true });
      byId("steps").scrollIntoView();
    };
    byId("steps").onkeydown = (event) => this.#viewer.press(event);
  }

  translate() {
    const examples = LANGUAGES.flatMap((language) => {
      const { name, example } = language;
      if (!example) return [];
      const button = html("button", {}, this.#words.say("site_example", { language: name }));
      button.addEventListener("click", () => {
        this.#code.replace({ name: usualName(language), text: example });
        this.#start();
        byId("result").focus({ preventScroll: true });
      });
      return [button];
    });
    byId("examples").replaceChildren(...examples);
    this.#code.translate();
    this.#viewer.setLanguage(this.#words.lang);
    this.#draw();
  }

  leave() {
    this.#viewer.pause();
  }

  /** @returns {Report | undefined} */
  get #report() {
    const conclusion = this.#judging?.conclusion;
    return conclusion?.kind === "report" ? conclusion : undefined;
  }

  /** As much of the report as is to be shown. */
  get #told() {
    return this.#judging && this.#report?.levels[this.#judging.level];
  }

  /** @param {{ extra?: number, input?: string }} boards */
  #start({ extra = 0, input } = {}) {
    const draft = this.#code.submit();
    if (!draft) return;
    if (this.#judging?.progress) this.#client.stop();
    const order = { ...draft, extra, seed: extra && freshSeed(), input };
    this.#judging = { ...order, level: this.#code.level };
    this.#code.editor.mark([]);
    this.#code.editor.rememberLines();
    const lastStages = this.#tries.before(draft);
    if (languageOfFile(draft.name)?.name === "Java") this.#judging.conclusion = { kind: "java" };
    else {
      this.#judging.progress = { kind: "starting" };
      this.#client.judge({ ...order, lastStages });
    }
    this.#draw();
    byId("result").scrollIntoView({ block: "nearest" });
  }

  /**
   * Judges the same code on the same boards again, and takes the steps from a reply.
   * @param {string} reply
   */
  #check(reply) {
    if (!this.#judging) return;
    const { name, text, extra, seed, input } = this.#judging;
    Object.assign(this.#judging, { progress: { kind: "starting" }, unchecked: undefined });
    this.#client.judge({ name, text, extra, seed, input, reply });
    this.#draw();
    byId("progress").scrollIntoView({ block: "nearest" });
  }

  #stop() {
    this.#client.stop();
    if (this.#judging) this.#conclude(this.#judging, { kind: "stopped" });
  }

  /** @param {ToPage} message */
  #hear(message) {
    const judging = this.#judging;
    if (!judging?.progress) return;
    if (message.kind === "report" || message.kind === "noVerdict" || message.kind === "failed") {
      return this.#conclude(judging, message);
    }
    if (message.kind === "verdict") judging.headline = message.headline;
    else if (message.kind === "beforeSearch") judging.beforeSearch = message.levels;
    else return drawProgress(Object.assign(judging, { progress: message }), this.#words);
    if (!this.#report) this.#show(judging.level);
  }

  /**
   * @param {Judging} judging
   * @param {Conclusion | { kind: "stopped" }} conclusion
   */
  #conclude(judging, conclusion) {
    const isOfReply = Boolean(this.#report);
    judging.progress = undefined;
    // JavaScript's runs share an engine, and nothing that a stranger's code did to it may reach a later verdict.
    if (isOfReply && languageOfFile(judging.name)?.name === "JavaScript") this.#client.stop();
    if (isOfReply && conclusion.kind !== "report") {
      judging.unchecked = conclusion;
      return this.#draw();
    }
    judging.conclusion = conclusion;
    if (conclusion.kind === "report" && conclusion.stages) this.#tries.keep(judging, conclusion.stages);
    this.#assistant.fold(Boolean(this.#told?.mayAsk || this.#told?.story.en.ofReply));
    this.#show(judging.level);
    if (isOfReply) this.#assistant.conclude();
  }

  /** @param {Level} level */
  #show(level) {
    if (this.#judging) this.#judging.level = level;
    this.#draw();
    const data = this.#told?.data;
    if (data) {
      this.#viewer.show(data);
      const numbers = data.hunts.start.flatMap(({ fish, heading }) => [fish, heading]);
      byId("steps-board").setAttribute("href", boardLink(numbers.join(" ")));
    }
    this.#revealLines();
  }

  /** How many of the report's steps the code has. It is -1 for code that has been changed in any other way. */
  get #stepsApplied() {
    const texts = [this.#judging?.text, ...(this.#told?.steps ?? []).map(({ text }) => text)];
    return texts.indexOf(this.#code.editor.text);
  }

  /** The report's lines, or else those of the step just applied and of the next. */
  #markLines() {
    const [{ editor }, told, applied] = [this.#code, this.#told, this.#stepsApplied];
    if (!told || applied < 0) return void editor.mark([]);
    /** @type {(lines: number[], kind: string) => [number, string][]} */
    const marks = (lines, kind) => lines.map((line) => [line, kind]);
    const { steps, lines } = told;
    const all =
      applied === 0
        ? [...marks(lines.slice(0, 1), "faulty"), ...marks(lines.slice(1), "suspect")]
        : [...marks(steps[applied - 1].newLines, "fixed"), ...marks(steps[applied]?.oldLines ?? [], "faulty")];
    if (applied === 0) editor.rememberLines();
    editor.mark(all);
    return all.at(0)?.[0];
  }

  #revealLines() {
    const first = this.#markLines();
    if (first) this.#code.editor.reveal(first);
  }

  #applyStep() {
    const [{ editor }, step] = [this.#code, this.#told?.steps[this.#stepsApplied]];
    if (!step) return;
    this.#beforeStep.set(step.text, editor.text);
    editor.replace(step.text);
    this.#revealLines();
    if (!this.#told?.steps[this.#stepsApplied]) byId("undo").focus();
  }

  #undoStep() {
    const { editor } = this.#code;
    editor.replace(this.#beforeStep.get(editor.text) ?? editor.text);
    this.#revealLines();
    if (byId("undo").hidden) byId(byId("fix").hidden ? "judge" : "fix").focus();
  }

  #draw() {
    drawProgress(this.#judging, this.#words);
    drawResult(this.#judging, this.#told, this.#rules, this.#words, (line) => this.#code.editor.focus(line));
    this.#assistant.draw(this.#judging, this.#told);
    byId("steps").hidden = byId("see-steps").hidden = !this.#told?.data;
    this.#drawActions();
  }

  #drawActions() {
    const [words, json, applied] = [this.#words, this.#report?.json, this.#stepsApplied];
    const count = this.#told?.steps.length ?? 0;
    const say = (/** @type {string} */ name, step = applied) => words.say(name, { step, steps: count });
    const boards = MORE_BOARDS.toLocaleString("en");
    showText("judge", words.say(this.#judging?.progress ? "site_stop" : "site_judge"));
    const next = this.#told?.next ?? undefined;
    showText("next-hint", next && words.say(OPENS[next]));
    this.#assistant.offer(applied === 0, Boolean(this.#told?.mayAsk));
    showText("more", this.#report?.isAccepted && applied === 0 && words.say("site_more", { boards }));

    const apply = count > 1 ? "site_apply_step" : json?.repair ? "site_apply" : "site_apply_change";
    showText("fix", count > 0 && applied >= 0 && say(apply, Math.min(applied + 1, count)));
    // It keeps its place after the last step, so that one click too many does not land on the undo.
    byId("fix").toggleAttribute("disabled", applied === count);
    const undo = count > 1 && applied > 0 ? "site_undo_step" : "site_undo";
    showText("undo", this.#beforeStep.has(this.#code.editor.text) && say(undo));

    const done = applied < count ? "site_applied_step" : json?.repair ? "site_applied" : "site_applied_part";
    const input = this.#judging?.input;
    const hasOtherInput = input !== undefined && input !== this.#code.input;
    const state = applied > 0 ? done : json?.against && json.repair && "site_reply_mends";
    const news = applied < 0 ? "site_stale" : hasOtherInput ? "site_stale_input" : state;
    showText("freshness", json && news ? say(news) : undefined);
  }
}
