// The small Rust module, wasm/boards. Its answers take a few milliseconds, so it runs in the page.

/** @import { PageData, Resources } from "../../../viewer/src/data.js" */
/** @import { Both } from "../messages.js" */
import { loadRust } from "../rust.js";

/** @typedef {{ name: Both<string>, mistakes: { id: string, title: Both<string>, board: string }[] }} Group */
/** @typedef {{ board: string, answer: number, data: PageData }} Hunt */
/** @typedef {Awaited<ReturnType<typeof loadRules>>} Rules */

export async function loadRules() {
  const get = async () => (await fetch(PATHS.rules)).blob();
  // On a busy machine, Chromium now and then fails the first fetch after a reload.
  const ask = await loadRust(await get().catch(get));
  const resources = /** @type {{ viewer: Resources, words: Both<Record<string, string>>, catalogue: Group[] }} */ (
    ask({ kind: "resources" })
  );
  /**
   * @param {string} text
   * @param {string} [mistake]
   */
  const hunt = (text, mistake) => /** @type {Hunt | { fault: Both<string> }} */ (ask({ kind: "hunt", text, mistake }));

  /** One on which the shark has a choice to make. On half of all boards it cannot even jump. */
  function randomBoard() {
    for (;;) {
      const { board, data } = /** @type {Hunt} */ (hunt(String(ask({ kind: "random", seed: freshSeed() }))));
      if (data.hunts.positions.some(({ children }) => children.length > 1)) return board;
    }
  }

  /** @type {[board: string, answer: number][] | undefined} */
  let suite;
  return {
    ...resources,
    hunt,
    /** A source file's text, as the command reads it. */
    decode: (/** @type {string} */ name, /** @type {Uint8Array} */ bytes) =>
      /** @type {{ text: string, isNotebook: boolean } | null} */ (ask({ kind: "decode", name, bytes: [...bytes] })),
    /** Each board with its answer, the simplest first. */
    suite: () => (suite ??= /** @type {[string, number][]} */ (ask({ kind: "suite" }))),
    randomBoard,
  };
}

export function freshSeed() {
  return crypto.getRandomValues(new Uint32Array(1))[0];
}
