// The end of a rejected program's report: a message for any assistant, and a box for its reply.

/** @import { Told } from "../messages.js" */
/** @import { Judging } from "./result-panel.js" */
/** @import { Rules } from "./rules.js" */
/** @import { Words } from "./words.js" */
import { disarm } from "../../../viewer/src/dom.js";
import { drawSections } from "../../../viewer/src/sections.js";
import { byId, showText } from "./elements.js";
import { actOncePerGesture } from "./gestures.js";
import { whyNoVerdict } from "./result-panel.js";

export class AssistantPanel {
  #fold = /** @type {HTMLDetailsElement} */ (byId("assistant"));
  #reply = /** @type {HTMLTextAreaElement} */ (byId("reply"));
  #message = "";
  #isChecking = false;
  #rules;
  #words;

  /**
   * @param {Rules} rules
   * @param {Words} words
   * @param {{ onReply(reply: string): void, onStop(): void }} listeners
   */
  constructor(rules, words, { onReply, onStop }) {
    this.#rules = rules;
    this.#words = words;
    byId("ask").onclick = () => {
      this.#fold.open = true;
      byId("copy-message").focus({ preventScroll: true });
      this.#fold.scrollIntoView({ block: "nearest" });
    };
    byId("copy-message").onclick = () => this.#copy();
    byId("read-message").onclick = () => this.#unfoldMessage(Boolean(byId("message").hidden));
    actOncePerGesture(byId("check-reply"));
    byId("check-reply").onclick = () => {
      if (this.#isChecking) return onStop();
      if (this.#reply.value.trim()) return onReply(this.#reply.value);
      showText("reply-fault", words.say("site_no_reply"));
      this.#reply.focus();
    };
  }

  /** @param {boolean} isOpen */
  fold(isOpen) {
    this.#fold.open = isOpen;
    this.#unfoldMessage(false);
  }

  /** Makes room for the next reply, and leads to what came of this one. */
  conclude() {
    this.#reply.value = "";
    const gaveFix = byId("reply-outcome").hidden;
    byId(gaveFix ? "result" : "reply-outcome").focus({ preventScroll: true });
    // Upwards, so that the news ends at the top of the view, with what to do next below it.
    this.#fold.scrollIntoView({ block: "nearest" });
    byId(gaveFix ? "headline" : "reply-outcome").scrollIntoView({ block: "nearest" });
  }

  /**
   * @param {Judging | undefined} judging
   * @param {Told | undefined} told
   */
  draw(judging, told) {
    const [words, report] = [this.#words, judging?.conclusion?.kind === "report" ? judging.conclusion : undefined];
    const outcome = told?.story[words.lang].ofReply;
    const drawn = outcome ? [drawSections([outcome], this.#rules.viewer, { lang: words.lang })] : [];
    byId("reply-outcome").replaceChildren(...drawn);
    byId("reply-outcome").hidden = !outcome;
    byId("ask-lead").textContent = words.say(outcome ? "site_ask_again" : "site_ask_lead");
    byId("ask-spoils").hidden = judging?.level === "fix";

    this.#message = report?.prompt?.[words.lang] ?? "";
    byId("message").textContent = disarm(this.#message);
    showText("copy-status", undefined);
    this.#isChecking = Boolean(report && judging?.progress);
    this.#reply.readOnly = this.#isChecking;
    showText("check-reply", words.say(this.#isChecking ? "site_stop" : "site_check_reply"));
    showText("reply-fault", whyNoVerdict(judging?.unchecked, words));
  }

  /**
   * The message and a reply's steps are for the code as it was judged.
   * @param {boolean} isAsJudged
   * @param {boolean} isUrged There is no whole fix.
   */
  offer(isAsJudged, isUrged) {
    this.#fold.hidden = !this.#message || !(isAsJudged || this.#isChecking);
    byId("ask").hidden = this.#fold.hidden || !isUrged;
  }

  async #copy() {
    const isCopied = await navigator.clipboard?.writeText(this.#message).then(
      () => true,
      () => false,
    );
    showText("copy-status", this.#words.say(isCopied ? "site_message_copied" : "site_copy_selected"));
    if (isCopied) return;
    this.#unfoldMessage(true);
    getSelection()?.selectAllChildren(byId("message"));
  }

  /** @param {boolean} isOpen */
  #unfoldMessage(isOpen) {
    byId("message").hidden = !isOpen;
    byId("read-message").setAttribute("aria-expanded", String(isOpen));
  }
}
