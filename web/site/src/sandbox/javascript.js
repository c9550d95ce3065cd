// JavaScript, run by the browser itself, with as much of Node as solutions use.

/** @import { Ending, Job, Program, Run } from "../messages.js" */
import { ended } from "../run.js";
import { Meter } from "./meter.js";
import { Lacking, makeNode } from "./node/globals.js";
import { importsAsRequires } from "./node/imports.js";
import { serve } from "./serve.js";

const PARAMETERS = "require, module, exports, __dirname, __filename";
const { assign } = Object;
/** What a solution may add its variables and helpers to, as it was at the start. */
const SHARED = [globalThis, Object.prototype, Array.prototype, String.prototype, Number.prototype, Math].map(
  (object) => ({ object, names: new Set(Reflect.ownKeys(object)) }),
);

/** @type {((error: unknown) => void) | undefined} */
let onUncaught;
addEventListener("error", (event) => (event.preventDefault(), onUncaught?.(event.error)));
addEventListener("unhandledrejection", (event) => (event.preventDefault(), onUncaught?.(event.reason)));

const turns = new MessageChannel();
/** Lets promises settle. A timer would do, but waits 4 ms. */
function nextTurn() {
  return new Promise((resolve) => {
    turns.port1.onmessage = resolve;
    turns.port2.postMessage(null);
  });
}

serve(() => (program) => {
  const [[path, text]] = program.files;
  const isModule = path.endsWith(".mjs");
  const body = (isModule ? `"use strict";${importsAsRequires(text)}` : text).replace(/^("use strict";)?#!/, "$1//");
  // All on the first line, to keep the line numbers. The inner function lets the program reuse the parameters' names.
  const wrapped = `(function (${PARAMETERS}) { return (${isModule ? "async " : ""}() => {${body}\n})(); })`;
  try {
    // On its own first, so that a stray `})` cannot pair with ours.
    (isModule ? async function () {} : function () {}).constructor(body);
    const main = (0, eval)(`${wrapped}\n//# sourceURL=${path}`);
    return { built: ended({ status: 0 }), run: (job) => run(program, main, job) };
  } catch (error) {
    return { built: ended({ status: 1 }, { stderr: `${path}\n${error}\n` }) };
  }
});

/**
 * @param {Program} program
 * @param {(...parameters: unknown[]) => unknown} main
 * @param {Job} job
 * @returns {Promise<Run>}
 */
async function run(program, main, job) {
  const [[path, text]] = program.files;
  const meter = new Meter(job);
  const node = makeNode(meter, job.input, new Map([...program.files, ...job.files]));
  /** @type {Run["beyond"]} */
  let beyond;
  /** @param {unknown} error */
  function crash(error) {
    if (meter.ending) return;
    if (error instanceof Lacking) beyond = { lacks: error.message };
    node.globals.console.error(describe(error, path, text.split("\n").length));
    meter.ending ??= { status: 1 };
  }

  const { console, setTimeout, clearTimeout } = globalThis;
  assign(globalThis, node.globals);
  onUncaught = crash;
  const module = { exports: {} };
  node.later(() =>
    main.call(module.exports, assign(node.require, { main: module }), module, module.exports, ".", path),
  );
  for (let task; !meter.isOver() && (task = node.nextTask()); await nextTurn()) {
    try {
      Promise.resolve(task()).catch(crash);
    } catch (error) {
      crash(error);
    }
  }
  // A rejection that nothing handles is told a turn later.
  await nextTurn();
  onUncaught = undefined;
  /** @type {Ending} */
  const ending = { status: node.globals.process.exitCode & 255 };
  for (const { object, names } of SHARED) {
    for (const name of Reflect.ownKeys(object)) if (!names.has(name)) Reflect.deleteProperty(object, name);
  }
  assign(globalThis, { console, setTimeout, clearTimeout });
  return { ...meter.finish(ending, node.read), beyond, leftInputUnread: node.unread() === job.input };
}

/**
 * An error with the program's own frames, as Node prints them.
 * @param {unknown} error
 * @param {string} path
 * @param {number} lines The wrapper ends after them.
 */
function describe(error, path, lines) {
  if (!(error instanceof Error)) return `Uncaught ${String(error)}`;
  const frames = (error.stack ?? "").split("\n").filter((frame) => parseInt(frame.split(`${path}:`)[1]) <= lines);
  const asNode = (/** @type {string} */ frame) => frame.replace(/^(\S*)@(.*)/, "    at $1 ($2)");
  return [String(error), ...frames.slice(0, 10).map(asNode)].join("\n");
}
