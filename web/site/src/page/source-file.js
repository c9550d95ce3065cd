// A file that was opened or dropped, as code. A notebook gives its code cells.

/** @import { Code } from "./draft.js" */
/** @import { Rules } from "./rules.js" */

/** As for the command. */
export const [MOST_BYTES, MOST_NOTEBOOK_BYTES] = [1 << 20, 16 << 20];

/**
 * @param {File} file
 * @param {Rules["decode"]} decode
 * @returns {Promise<Code | undefined>} Nothing for a folder, a damaged notebook, or a file that is not text.
 */
export async function readSource(file, decode) {
  const buffer = await file.arrayBuffer().catch(() => undefined);
  const decoded = buffer && decode(file.name, new Uint8Array(buffer));
  if (!decoded || decoded.text.includes("\0")) return undefined;
  return { name: decoded.isNotebook ? file.name.replace(/(\.\w+)?$/, ".py") : file.name, text: decoded.text };
}
