// Node's globals and modules for one run. To use any other part of Node gives no verdict, and not a crash.

/** @import { Meter } from "../meter.js" */
import { makeInterface, makeStdin } from "./input.js";

/** Its message is the name of what was wanted. */
export class Lacking extends Error {}

const encoder = new TextEncoder();

/**
 * @template {object} T
 * @param {string} name
 * @param {T} members
 * @returns {T}
 */
function partOf(name, members) {
  return new Proxy(members, {
    get(target, key) {
      if (key in target || typeof key === "symbol" || key === "then") return Reflect.get(target, key);
      throw new Lacking(`${name}.${key}`);
    },
  });
}

/**
 * @param {unknown} value
 * @returns {string}
 */
function inspect(value, depth = 0) {
  if (typeof value === "bigint") return `${value}n`;
  if (typeof value === "string" && depth > 0) return `'${value}'`;
  if (typeof value !== "object" || value === null || value instanceof Error) return String(value);
  if (depth > 2) return Array.isArray(value) ? "[Array]" : "[Object]";
  if (Symbol.iterator in value) {
    const items = Array.from(/** @type {Iterable<unknown>} */ (value), (item) => inspect(item, depth + 1));
    return `[ ${items.join(items.some((item) => item.startsWith("[")) && depth === 0 ? ",\n  " : ", ")} ]`;
  }
  const fields = Object.entries(value).map(([key, item]) => `${key}: ${inspect(item, depth + 1)}`);
  return `{ ${fields.join(", ")} }`;
}

/** @param {unknown[]} values */
function format(...values) {
  const [first, ...rest] = values;
  if (typeof first === "string") {
    values = [first.replace(/%[sdifoO]/g, (mark) => (rest.length ? inspect(rest.shift()) : mark)), ...rest];
  }
  return values.map((value) => inspect(value)).join(" ");
}

/**
 * @param {Meter} meter
 * @param {string} input
 * @param {Map<string, string>} files
 */
export function makeNode(meter, input, files) {
  /** Time is not waited out: tasks just run in the order in which they are due.
   * @type {{ due: number, task: () => unknown }[]} */
  let tasks = [];
  let now = 0;
  const later = (/** @type {() => unknown} */ task, delay = 0) => {
    const timer = { due: now + delay, task };
    tasks.splice(tasks.findLastIndex(({ due }) => due <= timer.due) + 1, 0, timer);
    return timer;
  };
  const take = () => {
    const rest = input;
    input = "";
    return rest;
  };
  const stopIfOver = () => {
    if (meter.isOver()) throw new Error("the run is over");
    return true;
  };
  const print = (/** @type {unknown} */ text) => (meter.print(encoder.encode(String(text))), stopIfOver());
  const complain = (/** @type {unknown} */ text) => (meter.complain(encoder.encode(String(text))), stopIfOver());
  const log = (/** @type {unknown[]} */ ...values) => void print(`${format(...values)}\n`);
  const error = (/** @type {unknown[]} */ ...values) => void complain(`${format(...values)}\n`);

  const local = (/** @type {unknown} */ path) => String(path).replace(/^(\.\/+)+/, "");
  const isStdin = (/** @type {unknown} */ path) => path === 0 || path === "/dev/stdin";
  const write = (/** @type {unknown} */ path, /** @type {unknown} */ text, before = "") => {
    if (path === 1 || path === "/dev/stdout") print(text);
    else if (path === 2 || path === "/dev/stderr") complain(text);
    else files.set(local(path), before + text);
  };
  const fs = {
    /** A string stands in for a Buffer, of which solutions only call `toString`. */
    readFileSync(/** @type {unknown} */ path) {
      const text = isStdin(path) ? take() : files.get(local(path));
      if (text !== undefined) return text;
      throw Object.assign(new Error(`ENOENT: no such file or directory, open '${path}'`), { code: "ENOENT" });
    },
    existsSync: (/** @type {unknown} */ path) => isStdin(path) || files.has(local(path)),
    writeFileSync: (/** @type {unknown} */ path, /** @type {unknown} */ text) => write(path, text),
    writeSync: (/** @type {unknown} */ path, /** @type {unknown} */ text) => write(path, text),
    appendFileSync: (/** @type {unknown} */ path, /** @type {unknown} */ text) =>
      write(path, text, files.get(local(path))),
  };
  const process = partOf("process", {
    platform: "linux",
    argv: ["node", "main"],
    env: {},
    exitCode: 0,
    stdin: partOf("process.stdin", makeStdin(take, later)),
    stdout: partOf("process.stdout", { write: print }),
    stderr: partOf("process.stderr", { write: complain }),
    nextTick: (/** @type {() => void} */ task) => queueMicrotask(task),
    cwd: () => ".",
    exit(/** @type {number | undefined} */ status) {
      meter.ending ??= { status: (status ?? process.exitCode) & 255 };
      stopIfOver();
    },
  });
  const join = (/** @type {string[]} */ ...parts) => parts.join("/");
  /** @type {Record<string, object>} */
  const modules = {
    fs,
    process,
    readline: { createInterface: () => partOf("readline.Interface", makeInterface(take, later, print)) },
    path: { join, resolve: join },
    os: { EOL: "\n" },
    util: { format, inspect: (/** @type {unknown} */ value) => inspect(value) },
  };

  return {
    globals: {
      process,
      global: globalThis,
      console: partOf("console", { log, info: log, debug: log, error, warn: error }),
      Buffer: partOf("Buffer", {}),
      setTimeout: later,
      setImmediate: later,
      clearTimeout: (/** @type {unknown} */ timer) => void (tasks = tasks.filter((other) => other !== timer)),
    },
    require(/** @type {string} */ name) {
      const bare = name.replace(/^node:/, "");
      if (Object.hasOwn(modules, bare)) return partOf(bare, modules[bare]);
      throw NODE_MODULES.includes(bare) ? new Lacking(name) : new Error(`Cannot find module '${name}'`);
    },
    later,
    unread: () => input,
    nextTask() {
      now = tasks[0]?.due ?? now;
      return tasks.shift()?.task;
    },
    read: (/** @type {string} */ path) => (files.has(path) ? encoder.encode(files.get(path)) : undefined),
  };
}
