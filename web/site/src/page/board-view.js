// A board to type, draw at random or edit on the sea, with its answer and its hunt.

/** @import { Both } from "../messages.js" */
/** @import { Address } from "./address.js" */
/** @import { Rules } from "./rules.js" */
/** @import { Words } from "./words.js" */
import { Viewer } from "../../../viewer/src/viewer.js";
import { boardAsSubject, fragment, subjectAsBoard, writeAddress } from "./address.js";
import { byId, showText } from "./elements.js";

/** One of ours, with a hunt that branches and is not too long. */
const FIRST_BOARD = "14 7 8 5 2 2 13 4\n7 3 10 6 9 2 15 8\n5 8 3 1 11 8 16 3\n4 8 1 5 12 4 6 7";

export class BoardView {
  #field = /** @type {HTMLTextAreaElement} */ (byId("board-text"));
  /** The last good one, which the viewer shows. */
  #board = "";
  /** @type {Both<string> | undefined} */
  #fault;
  /** A cell, in reading order.
   * @type {number | undefined} */
  #picked;
  /** The picked fish has been turned, and so is not waiting for another to swap with. */
  #hasTurned = false;
  /** The field holds what the user typed, and not what an address gave. */
  #isTyped = false;
  /** The name of what there is to say about the link.
   * @type {string | undefined} */
  #sharing;
  #rules;
  #words;
  #viewer;

  /**
   * @param {Rules} rules
   * @param {Words} words
   */
  constructor(rules, words) {
    this.#rules = rules;
    this.#words = words;
    this.#viewer = new Viewer(byId("board-viewer"), rules.viewer, {
      lang: words.lang,
      onMove: (_, isNewBranch) => {
        this.#pick(undefined);
        writeAddress(this.#address(), isNewBranch);
      },
      onCell: (row, col) => this.#touch(4 * row + col),
    });
    // Back returns to the board that was there before.
    this.#field.oninput = () => {
      const before = this.#board;
      this.#isTyped = true;
      if (this.#read() && this.#board !== before) writeAddress(this.#address(), true);
    };
    byId("random").onclick = () => this.#change(rules.randomBoard());
    byId("share").onclick = () => this.#share();
    byId("edit").onclick = () => {
      this.#viewer.goTo("start");
      byId("board-hint").scrollIntoView();
      this.#pick(undefined);
      writeAddress(this.#address(), false);
    };
  }

  /** @param {Address} address */
  open({ subject, step }) {
    // The address holds only a whole board, and so knows nothing of one that is half typed.
    if (this.#fault && this.#isTyped && (!subject || subject === boardAsSubject(this.#board))) return;
    this.#isTyped = false;
    this.#field.value = subject ? subjectAsBoard(subject) : this.#board || FIRST_BOARD;
    if (this.#read(step) && !subject) writeAddress(this.#address(), false);
  }

  leave() {
    this.#viewer.pause();
  }

  /** @param {KeyboardEvent} event */
  press(event) {
    if (event.key === "Escape") this.#pick(undefined);
    else if (!this.#fault) this.#viewer.press(event);
  }

  translate() {
    this.#viewer.setLanguage(this.#words.lang);
    this.#draw();
  }

  /** @returns {Address} */
  #address() {
    return { view: "board", subject: boardAsSubject(this.#board), step: this.#viewer.address };
  }

  /** @param {string} [step] */
  #read(step) {
    const hunt = this.#rules.hunt(this.#field.value);
    this.#fault = "fault" in hunt ? hunt.fault : undefined;
    byId("answer").textContent = "fault" in hunt ? "–" : String(hunt.answer);
    if (!("fault" in hunt)) {
      this.#board = hunt.board;
      this.#viewer.show(hunt.data, step || undefined);
    }
    this.#pick(undefined);
    return !this.#fault;
  }

  /** @param {string} board */
  #change(board) {
    this.#field.value = board;
    this.#read();
    writeAddress(this.#address(), true);
  }

  /** @param {number} cell */
  #touch(cell) {
    const picked = this.#picked;
    if (picked === undefined || (picked !== cell && this.#hasTurned)) return this.#pick(cell);
    const fish = this.#fish();
    if (picked === cell) fish[cell][1] = (fish[cell][1] % 8) + 1;
    else [fish[cell], fish[picked]] = [fish[picked], fish[cell]];
    this.#change(subjectAsBoard(fish.flat().join(".")));
    if (picked === cell) this.#pick(cell, true);
  }

  /** Each cell's id and heading. */
  #fish() {
    const numbers = this.#board.split(/\s/).map(Number);
    return Array.from({ length: 16 }, (_, cell) => numbers.slice(2 * cell, 2 * cell + 2));
  }

  /** @param {number | undefined} cell */
  #pick(cell, hasTurned = false) {
    this.#picked = cell;
    this.#hasTurned = hasTurned;
    this.#sharing = undefined;
    if (this.#board) this.#viewer.markCells(cell === undefined ? [] : [[cell >> 2, cell & 3]]);
    this.#draw();
  }

  async #share() {
    try {
      await navigator.clipboard.writeText(new URL(fragment(this.#address()), location.href).href);
      this.#sharing = "site_copied";
    } catch {
      this.#sharing = "site_copy_address";
    }
    this.#draw();
  }

  #draw() {
    const [words, picked, isGood] = [this.#words, this.#picked, Boolean(this.#board) && !this.#fault];
    const isAtStart = isGood && this.#viewer.address === "start";
    showText("board-fault", this.#fault?.[words.lang]);
    this.#field.setAttribute("aria-invalid", String(!isGood));
    byId("board-viewer").inert = !isGood;
    byId("share").toggleAttribute("disabled", !isGood);
    byId("edit").toggleAttribute("disabled", !isGood);
    const labels = [words.say("site_edit"), words.say("site_deselect")];
    const [label, other] = picked === undefined ? labels : labels.reverse();
    showText("edit", label);
    byId("edit").dataset.other = other;
    let hint = isAtStart ? words.say("site_edit_hint") : "";
    if (picked !== undefined) {
      hint = words.say(this.#hasTurned ? "site_edit_turned" : "site_edit_picked", { fish: this.#fish()[picked][0] });
    }
    byId("board-hint").textContent = this.#sharing ? words.say(this.#sharing) : hint;
  }
}
