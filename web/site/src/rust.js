// Calling one of our Rust modules. The other side is wasm/exchange.

import { unpack } from "./unpack.js";

/**
 * @typedef {object} Exports
 * @property {WebAssembly.Memory} memory
 * @property {(length: number) => number} reserve
 * @property {() => number} answer
 * @property {() => number} start
 */

/**
 * @param {Blob} packed The module, gzipped.
 * @returns {Promise<(request: object) => unknown>}
 */
export async function loadRust(packed) {
  const { instance } = await WebAssembly.instantiate(await unpack(packed).arrayBuffer());
  const { memory, reserve, answer, start } = /** @type {Exports} */ (/** @type {unknown} */ (instance.exports));
  const [encoder, decoder] = [new TextEncoder(), new TextDecoder()];
  return (request) => {
    // Half a surrogate pair is no text to Rust.
    const json = JSON.stringify(request, (_, value) => (typeof value === "string" ? value.toWellFormed() : value));
    const bytes = encoder.encode(json);
    const place = reserve(bytes.length) >>> 0;
    new Uint8Array(memory.buffer).set(bytes, place);
    const length = answer();
    const { reply, error } = JSON.parse(decoder.decode(new Uint8Array(memory.buffer, start() >>> 0, length)));
    if (error) throw new Error(error);
    return reply;
  };
}
