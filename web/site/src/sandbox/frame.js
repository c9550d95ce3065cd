// The sandboxed frame. It starts and stops the workers that programs run in, so that they have its
// origin, which is nobody's, and not the site's.

/** @import { ToFrame } from "../messages.js" */

/** @type {Map<number, Worker>} */
const workers = new Map();

/** @param {MessageEvent<ToFrame>} event */
function obey({ data }) {
  if (data.script === undefined) {
    workers.get(data.id)?.terminate();
    workers.delete(data.id);
    return;
  }
  const worker = new Worker(URL.createObjectURL(new Blob([data.script], { type: "text/javascript" })));
  worker.postMessage(null, [data.port]);
  workers.set(data.id, worker);
}

/** @type {MessagePort | undefined} */
let judge;

/** @param {MessageEvent} event It ends all the workers, and may bring the port of a new judge. */
function startOver({ source, ports }) {
  if (source !== parent.parent) return;
  judge?.close();
  for (const worker of workers.values()) worker.terminate();
  workers.clear();
  [judge] = ports;
  if (judge) judge.onmessage = obey;
}

addEventListener("message", startOver);
