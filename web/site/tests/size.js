import { readFileSync } from "node:fs";
import { join } from "node:path";
import { gzipSync } from "node:zlib";
import { DIST } from "../tools/serve.js";

/**
 * The bytes that a host which compresses would send.
 * @param {string[]} requests Paths that the server was asked for.
 */
export function compressedSize(requests) {
  const names = new Set(requests.map((path) => /assets\/.*|offline\.js/.exec(path)?.[0] ?? "index.html"));
  return [...names].reduce((sum, name) => sum + gzipSync(readFileSync(join(DIST, name))).length, 0);
}
