// A file that was opened or dropped, as text.

/** As for the command. */
export const MOST_BYTES = 1 << 20;

/**
 * Editors on Korean Windows save CP949 or UTF-16 as well as UTF-8.
 * @param {File} file
 * @returns {Promise<string | undefined>} Nothing for a folder, or a file that is not text.
 */
export async function readSource(file) {
  const buffer = await file.arrayBuffer().catch(() => undefined);
  if (!buffer) return undefined;
  const text = decode(new Uint8Array(buffer));
  return text.includes("\0") ? undefined : text;
}

/** @param {Uint8Array} bytes */
function decode(bytes) {
  if (bytes[0] === 0xff && bytes[1] === 0xfe) return new TextDecoder("utf-16le").decode(bytes);
  if (bytes[0] === 0xfe && bytes[1] === 0xff) return new TextDecoder("utf-16be").decode(bytes);
  try {
    return new TextDecoder("utf-8", { fatal: true }).decode(bytes);
  } catch {
    return new TextDecoder("euc-kr").decode(bytes);
  }
}
