// The learner's code: the editor, its language, opening a file, and the draft.

/** @import { Level } from "../messages.js" */
/** @import { Code } from "./draft.js" */
/** @import { Language } from "./languages.js" */
/** @import { Rules } from "./rules.js" */
/** @import { Words } from "./words.js" */
import { askToKeepDraft, loadDraft, saveDraft } from "./draft.js";
import { Editor } from "./editor.js";
import { byId, html, showText } from "./elements.js";
import { LANGUAGES, guessLanguage, languageOfFile, usualName } from "./languages.js";
import { MOST_BYTES, MOST_NOTEBOOK_BYTES, readSource } from "./source-file.js";

/** Safari reads a link's file only once the user has agreed to download it. */
const DOWNLOAD_MS = 60_000;

export class CodePanel {
  #select = /** @type {HTMLSelectElement} */ (byId("language"));
  #level = /** @type {HTMLSelectElement} */ (byId("level"));
  #input = /** @type {HTMLTextAreaElement} */ (byId("input"));
  #showsInputFault = false;
  /** @type {string | undefined} */
  #board;
  #name = "";
  /** @type {{ name: string, values?: Record<string, string>, replaced?: Code } | undefined} */
  #notice;
  #rules;
  #words;

  /**
   * @param {Rules} rules
   * @param {Words} words
   * @param {{ onChange(): void, onInputChange(): void, onJudge(): void, onLevelChange(): void }} listeners
   */
  constructor(rules, words, { onChange, onInputChange, onJudge, onLevelChange }) {
    const draft = loadDraft();
    this.#rules = rules;
    this.#words = words;
    this.editor = new Editor(byId("editor"), draft.text, {
      onJudge,
      onChange: (isMostlyPasted) => {
        const guess = isMostlyPasted && guessLanguage(this.editor.text);
        if (guess) this.#rename(usualName(guess));
        this.#save();
        if (isMostlyPasted && !guess && !this.#notice) {
          this.#tell({ name: "site_which_language", values: { language: this.#language().name } });
        }
        onChange();
      },
    });
    this.#select.append(...LANGUAGES.map(({ name }) => html("option", {}, name)));
    this.#select.onchange = () => {
      this.#rename(usualName(LANGUAGES[this.#select.selectedIndex]));
      this.#save();
    };
    this.#rename(draft.name);
    this.#level.value = draft.level;
    this.#level.onchange = () => {
      this.#save();
      onLevelChange();
    };
    this.#input.value = draft.input;
    this.#input.oninput = () => {
      this.#save();
      this.#readInput();
      onInputChange();
    };
    const unfold = (/** @type {boolean} */ isOpen) => {
      byId("own").hidden = !isOpen;
      byId("my-input").setAttribute("aria-expanded", String(isOpen));
    };
    unfold(Boolean(draft.input));
    byId("my-input").onclick = () => {
      unfold(Boolean(byId("own").hidden));
      this.#input.focus();
    };

    const chooser = /** @type {HTMLInputElement} */ (byId("file"));
    byId("open").onclick = () => chooser.click();
    chooser.onchange = () => this.#open(chooser.files?.[0]).then(() => (chooser.value = ""));
    byId("save").onclick = () => {
      const href = URL.createObjectURL(new Blob([this.editor.text]));
      html("a", { href, download: this.#name }).click();
      setTimeout(() => URL.revokeObjectURL(href), DOWNLOAD_MS);
    };
    // Anywhere on the page: a browser's own answer to a dropped file is to leave.
    addEventListener("dragover", (event) => event.dataTransfer?.types.includes("Files") && event.preventDefault());
    addEventListener("drop", (event) => {
      if (!event.dataTransfer?.files.length) return;
      event.preventDefault();
      location.hash = "#judge";
      this.#open(event.dataTransfer.files[0]);
    });
    byId("bring-back").onclick = () => {
      if (this.#notice?.replaced) this.replace(this.#notice.replaced);
      this.editor.focus();
    };
  }

  get level() {
    return /** @type {Level} */ (this.#level.value);
  }

  /** The learner's own board, if what they have typed is one. */
  get input() {
    return this.#board;
  }

  /** @returns {string | undefined} Nothing, with a word on why, if it is no board. */
  submitInput() {
    this.#showsInputFault = true;
    this.#readInput();
    if (!this.#board) this.#input.focus();
    return this.#board;
  }

  #readInput() {
    const hunt = this.#rules.hunt(this.#input.value);
    const fault = "fault" in hunt && this.#showsInputFault && hunt.fault[this.#words.lang];
    showText("input-fault", fault);
    this.#input.setAttribute("aria-invalid", String(Boolean(fault)));
    this.#board = "fault" in hunt ? undefined : hunt.board;
  }

  /** @returns {Code | undefined} Nothing, with a word on why, if it cannot be judged. */
  submit() {
    const { text } = this.editor;
    if (text.trim() && new Blob([text]).size <= MOST_BYTES) {
      askToKeepDraft();
      return { name: this.#name, text };
    }
    this.#tell({ name: text.trim() ? "site_too_big" : "site_no_code" });
    this.editor.focus();
    return undefined;
  }

  /** @param {Code} code */
  replace({ name, text }) {
    const replaced = { name: this.#name, text: this.editor.text };
    this.#rename(name);
    this.editor.replace(text);
    this.editor.mark([]);
    this.editor.reveal(1);
    this.#save();
    if (replaced.text.trim() && replaced.text !== this.editor.text) this.#tell({ name: "site_replaced", replaced });
  }

  translate() {
    this.editor.setWords(this.#words.say("site_code"), this.#words.say("site_paste"));
    this.#tell(this.#notice);
    this.#readInput();
  }

  /** @param {File | undefined} file */
  async #open(file) {
    if (!file) return;
    const code = file.size > MOST_NOTEBOOK_BYTES ? undefined : await readSource(file, this.#rules.decode);
    if (new Blob([code?.text ?? file]).size > MOST_BYTES) return this.#tell({ name: "site_too_big" });
    if (!code) return this.#tell({ name: "site_not_source", values: { file: file.name } });
    const name = languageOfFile(code.name) ? code.name : usualName(guessLanguage(code.text) ?? this.#language());
    this.replace({ name, text: code.text });
  }

  /** @returns {Language} */
  #language() {
    return languageOfFile(this.#name) ?? LANGUAGES[0];
  }

  /** @param {string} name */
  #rename(name) {
    this.#name = byId("file-name").textContent = name;
    this.#select.value = this.#language().name;
    // CodeMirror takes no change while it tells of one.
    queueMicrotask(() => this.editor.setLanguage(this.#language()));
  }

  #save() {
    const isSaved = saveDraft({
      name: this.#name,
      text: this.editor.text,
      input: this.#input.value,
      level: this.level,
    });
    this.#tell(isSaved ? undefined : { name: "site_not_saved" });
  }

  /** @param {{ name: string, values?: Record<string, string>, replaced?: Code } | undefined} notice */
  #tell(notice) {
    this.#notice = notice;
    byId("notice").hidden = !notice;
    byId("bring-back").hidden = !notice?.replaced;
    byId("notice-text").textContent = notice ? this.#words.say(notice.name, notice.values) : "";
  }
}
