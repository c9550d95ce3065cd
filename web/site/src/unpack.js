/**
 * Large files are stored gzipped, so that they are small whatever the host does.
 * @param {Blob} packed
 */
export function unpack(packed) {
  const bytes = packed.stream().pipeThrough(new DecompressionStream("gzip"));
  // Streaming compilation insists on this type, and nothing else looks at it.
  return new Response(bytes, { headers: { "Content-Type": "application/wasm" } });
}
