// Judging: from the button to the verdict, the marked lines, the fix and the stepper.

/** @import { Report, ToPage } from "../messages.js" */
/** @import { Judging } from "./result-panel.js" */
/** @import { Rules } from "./rules.js" */
/** @import { Words } from "./words.js" */
import { Viewer } from "../../../viewer/src/viewer.js";
import { boardLink } from "./address.js";
import { CodePanel } from "./code-panel.js";
import { byId, html, showText } from "./elements.js";
import { JudgeClient } from "./judge-client.js";
import { LANGUAGES, usualName } from "./languages.js";
import { drawProgress, drawResult } from "./result-panel.js";
import { freshSeed } from "./rules.js";

/** Five times the suite: some seconds of Python. */
const MORE_BOARDS = 2000;

export class JudgeView {
  /** @type {Judging | undefined} */
  #judging;
  /** The text before and after the last fix that was applied. It outlasts a judging, so that it can be undone.
   * @type {{ before: string, after: string } | undefined} */
  #applied;
  #client = new JudgeClient((message) => this.#hear(message));
  #rules;
  #words;
  #code;
  #viewer;

  /**
   * @param {Rules} rules
   * @param {Words} words
   */
  constructor(rules, words) {
    this.#rules = rules;
    this.#words = words;
    this.#code = new CodePanel(rules, words, {
      onChange: () => this.#drawActions(),
      onJudge: () => this.#start(),
      // A report is written for one choice, so it is made again.
      onHintChange: () => (this.#report || this.#judging?.progress) && this.#start(),
    });
    this.#viewer = new Viewer(byId("judge-viewer"), rules.viewer, { lang: words.lang, story: false });
    byId("judge").onclick = ({ detail }) => {
      // The second half of a double click must not stop what the first began.
      if (detail > 1) return;
      if (this.#judging?.progress) this.#stop();
      else this.#start();
    };
    byId("more").onclick = () => this.#start(MORE_BOARDS);
    byId("fix").onclick = () => this.#toggleFix();
    byId("see-steps").onclick = () => {
      byId("steps").focus({ preventScroll: true });
      byId("steps").scrollIntoView();
    };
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

  #start(extra = 0) {
    const draft = this.#code.submit();
    if (!draft) return;
    if (this.#judging?.progress) this.#client.stop();
    this.#judging = { ...draft, progress: { kind: "starting" } };
    this.#code.editor.mark([]);
    this.#code.editor.rememberLines();
    this.#client.judge({ ...draft, extra, seed: extra && freshSeed(), isHint: this.#code.isHint });
    this.#draw();
    byId("result").scrollIntoView({ block: "nearest" });
  }

  #stop() {
    this.#client.stop();
    if (this.#judging) Object.assign(this.#judging, { progress: undefined, conclusion: { kind: "stopped" } });
    this.#draw();
  }

  /** @param {ToPage} message */
  #hear(message) {
    const judging = this.#judging;
    if (!judging?.progress) return;
    if (message.kind === "verdict") judging.headline = message.headline;
    else if (message.kind === "report" || message.kind === "noVerdict" || message.kind === "failed") {
      Object.assign(judging, { progress: undefined, conclusion: message });
    } else return drawProgress((judging.progress = message), this.#words);
    this.#draw();
    if (message.kind !== "report") return;
    if (message.data) this.#viewer.show(message.data);
    byId("steps-board").setAttribute("href", boardLink(message.json.counterexample?.board ?? ""));
    this.#markLines();
  }

  #markLines() {
    const [{ editor }, lines] = [this.#code, this.#report?.json.lines ?? []];
    if (editor.text !== this.#judging?.text) return;
    editor.mark(lines.map((line, rank) => [line, rank === 0 ? "faulty" : "suspect"]));
    if (lines.length > 0) editor.reveal(lines[0]);
  }

  #toggleFix() {
    const [{ editor }, json, judged] = [this.#code, this.#report?.json, this.#judging?.text];
    if (editor.text === this.#applied?.after) {
      editor.replace(this.#applied.before);
      return this.#markLines();
    }
    if (!json?.repair || judged === undefined) return;
    this.#applied = { before: judged, after: json.repair.source };
    editor.replace(json.repair.source);
    const before = judged.split("\n");
    const changed = 1 + json.repair.source.split("\n").findIndex((line, index) => line !== before[index]);
    editor.mark([[changed, "fixed"]]);
    editor.reveal(Math.max(changed, 1));
  }

  #draw() {
    drawProgress(this.#judging?.progress, this.#words);
    drawResult(this.#judging, this.#rules, this.#words, (line) => this.#code.editor.focus(line));
    byId("steps").hidden = byId("see-steps").hidden = !this.#report?.data;
    this.#drawActions();
  }

  #drawActions() {
    const [words, json, { text }] = [this.#words, this.#report?.json, this.#code.editor];
    const [isAsJudged, isFixed] = [text === this.#judging?.text, text === this.#applied?.after];
    const canFix = isFixed || (Boolean(json?.repair) && isAsJudged);
    const boards = MORE_BOARDS.toLocaleString("en");
    showText("judge", words.say(this.#judging?.progress ? "site_stop" : "site_judge"));
    showText("fix", canFix && words.say(isFixed ? "site_undo" : "site_apply"));
    showText("more", json?.verdict === "AC" && isAsJudged && words.say("site_more", { boards }));
    showText("freshness", json && !isAsJudged && words.say(isFixed ? "site_applied" : "site_stale"));
    byId("fix").classList.toggle("primary", !isFixed);
  }
}
