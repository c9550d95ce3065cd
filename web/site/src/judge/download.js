// Fetching the large files once, and keeping them in the browser's Cache Storage.

/** @import { Asset, Assets, Progress } from "../messages.js" */
import { offline } from "../failure.js";

// Scripts and assets share a folder. Copies of the site on one origin each keep their own cache.
const CACHE = `teenage-shark ${new URL(".", SCRIPT_ADDRESS).pathname}`;

/** @param {Asset} asset */
const address = (asset) => new URL(asset.path, SCRIPT_ADDRESS).href;

/** There is none over plain HTTP, nor in some private windows. The HTTP cache must then do. */
const cache = (async () => {
  const opened = await caches.open(CACHE);
  const current = Object.values(ASSETS).flatMap((group) => Object.values(group).map(address));
  for (const request of await opened.keys()) if (!current.includes(request.url)) await opened.delete(request);
  return opened;
})().catch(() => undefined);

/**
 * @param {keyof Assets} group
 * @param {(progress: Progress) => void} tell
 * @returns {Promise<Record<string, Blob>>} Its files by name, still gzipped.
 */
export async function download(group, tell) {
  const assets = Object.entries(ASSETS[group]);
  const total = assets.reduce((sum, [, asset]) => sum + asset.bytes, 0);
  let done = 0;

  /** @param {Asset} asset */
  async function get(asset) {
    const kept = await (await cache)?.match(address(asset));
    if (kept) {
      done += asset.bytes;
      return kept.blob();
    }
    tell({ kind: "download", group, done, total });
    const response = await fetch(address(asset)).catch(offline);
    if (!response.ok || !response.body) throw new Error(`${asset.path}: HTTP ${response.status}`);
    const counter = new TransformStream({
      transform(chunk, controller) {
        done += chunk.length;
        tell({ kind: "download", group, done, total });
        controller.enqueue(chunk);
      },
    });
    const blob = await new Response(response.body.pipeThrough(counter)).blob().catch(offline);
    // Some hosts and captive networks answer with a page of their own.
    if (blob.size !== asset.bytes) throw new Error(`${asset.path}: ${blob.size} of ${asset.bytes} bytes`);
    // A full disk only means another download next time.
    await (await cache)?.put(address(asset), new Response(blob)).catch(() => {});
    return blob;
  }

  return Object.fromEntries(await Promise.all(assets.map(async ([name, asset]) => [name, await get(asset)])));
}
