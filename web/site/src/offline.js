// The service worker. It keeps the files that the page opens with, so that it opens with no network.
// The large ones are kept by judge/download.js, once they are needed.

/** @typedef {Event & { request: Request, waitUntil(work: Promise<unknown>): void, respondWith(response: Promise<Response>): void }} WorkerEvent */

const worker =
  /** @type {{ skipWaiting(): Promise<void>, addEventListener(type: string, listener: (event: WorkerEvent) => void): void }} */ (
    /** @type {unknown} */ (self)
  );
const HOME = new URL(".", location.href).href;
/** Copies of the site on one origin each keep their own. */
const FAMILY = `teenage-shark page ${HOME} `;
const CACHE = FAMILY + KEPT.version;
const ADDRESSES = KEPT.paths.map((path) => new URL(path, HOME).href);

worker.addEventListener("install", (event) => {
  const requests = [HOME, ...ADDRESSES].map((address) => new Request(address, { cache: "no-cache" }));
  event.waitUntil(
    caches
      .open(CACHE)
      .then((cache) => cache.addAll(requests))
      .then(() => worker.skipWaiting()),
  );
});

worker.addEventListener("activate", (event) => {
  const isOld = (/** @type {string} */ name) => name.startsWith(FAMILY) && name !== CACHE;
  event.waitUntil(caches.keys().then((names) => Promise.all(names.filter(isOld).map((name) => caches.delete(name)))));
});

worker.addEventListener("fetch", (event) => {
  const address = event.request.url.replace(/(index\.html)?([?#].*)?$/, "");
  const kept = () => caches.match(address, { cacheName: CACHE, ignoreVary: true });
  // These are named by their contents, and so are never out of date.
  if (ADDRESSES.includes(address)) event.respondWith(kept().then((response) => response ?? fetch(event.request)));
  else if (address === HOME) event.respondWith(newest(event.request, kept));
});

/**
 * The page comes from the network where it can, so that a reload picks up a new version.
 * @param {Request} request
 * @param {() => Promise<Response | undefined>} kept
 */
async function newest(request, kept) {
  const response = await fetch(request, { cache: "no-cache" }).catch(() => Response.error());
  return response.ok || response.type === "opaqueredirect" ? response : ((await kept()) ?? response);
}
