// The worker that the diagnosis runs in. It passes Rust's requests to the sandbox, and its news to the page.

/** @import { Both, FromRust, Order, Run, ToPage } from "../messages.js" */
import { failure } from "../failure.js";
import { loadRust } from "../rust.js";
import { download } from "./download.js";
import { LANES, Machine } from "./machine.js";

/** More news than this would only keep the page busy. */
const NEWS_EVERY_MS = 60;

/** @type {Machine} */
let machine;
/** @type {(request: object) => unknown} */
let rust;
let phase = { label: /** @type {Both<string>} */ ({}), done: 0, total: 0 };
let lastNews = 0;

/** @param {ToPage} message */
function tell(message) {
  const isUnderWay = "done" in message && message.done > 0;
  if (isUnderWay && performance.now() - lastNews < NEWS_EVERY_MS) return;
  lastNews = performance.now();
  postMessage(message);
}

/** @param {unknown} error */
function fail(error) {
  tell(failure(error));
}

/** @param {object} request */
function advance(request) {
  for (const message of /** @type {FromRust[]} */ (rust(request))) {
    if (message.kind === "build") answer(message.index, machine.build(message));
    else if (message.kind === "run") answer(message.index, machine.run(message));
    else if (message.kind === "begin") {
      phase = { label: message.label, done: 0, total: message.runs };
      tell({ kind: "phase", ...phase });
    } else if (message.kind === "ran") {
      phase.done++;
      if (phase.total > 0) tell({ kind: "phase", ...phase });
    } else tell(message);
  }
}

/**
 * What comes out of the sandbox is only data: Rust checks its shape.
 * @param {number} index
 * @param {Promise<Run>} work
 */
function answer(index, work) {
  work.then((run) => advance({ ...run, kind: "answer", index })).catch(fail);
}

/** @param {MessageEvent<Order>} event The first brings the port to the sandbox. */
onmessage = async ({ data, ports: [frame] }) => {
  try {
    machine ??= new Machine(frame, tell);
    rust ??= await loadRust((await download("judge", tell))["judge.wasm"]);
    phase.total = 0;
    advance({ ...data, kind: "judge", lanes: LANES });
  } catch (error) {
    fail(error);
  }
};
