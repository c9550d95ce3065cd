// Why and where a program was stopped by one of clang's checks, in a sanitizer's words.

const CODE_SECTION = 10;
/** clang names a function that is not there after the check, and inlines it at the trap. */
const REASON = /__clang_trap_msg\$[^$]*\$(?:\S+:\d+: libc\+\+ Hardening assertion .* failed: )?(.*)/;

/**
 * A browser gives a place by its offset in the file, and the lines go by the offset in the code.
 * @param {Uint8Array} binary
 * @param {number[]} offsets
 */
export function addressesIn(binary, offsets) {
  let [at, id, length] = [8, 0, 0];
  while (id !== CODE_SECTION && at + length < binary.length) {
    at += length;
    [id, length] = [binary[at++], 0];
    for (let shift = 0, more = true; more; shift += 7) {
      length += (binary[at] & 127) << shift;
      more = binary[at++] > 127;
    }
  }
  return offsets.map((offset) => `0x${(offset - at).toString(16)}`);
}

/**
 * Nothing comes of an `abort` of the program's own.
 * @param {string} calls From `addr2line -f -i`.
 * @param {string} known The reason, or else empty.
 */
export function describeTrap(calls, known) {
  const reason = known || REASON.exec(calls)?.[1];
  const places = [...calls.matchAll(/([^/\s]+:[1-9]\d*)(?: \(discriminator \d+\))?$/gm)];
  return reason ? `\nruntime error: ${reason}\n${places.map(([, place]) => `    at ${place}\n`).join("")}` : "";
}
