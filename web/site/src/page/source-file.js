// A file that was opened or dropped, as text.

/** As for the command. */
export const MOST_BYTES = 1 << 20;

/**
 * @param {File} file
 * @param {(bytes: Uint8Array) => string} decode
 * @returns {Promise<string | undefined>} Nothing for a folder, or a file that is not text.
 */
export async function readSource(file, decode) {
  const buffer = await file.arrayBuffer().catch(() => undefined);
  if (!buffer) return undefined;
  const text = decode(new Uint8Array(buffer));
  return text.includes("\0") ? undefined : text;
}
