// Runs one Node program on board after board. `../host.rs` has the protocol.
//
// Each run gets a context of its own, so new globals and built-in classes, and ends when the real
// event loop runs dry. Node's own objects are shared, so it sees only those parts of them that are
// known to be harmless. At anything else the host exits, and the run is left to a fresh process.

"use strict";

const fs = require("fs");
const path = require("path");
const { Writable } = require("stream");
const util = require("util");
const vm = require("vm");

const script = process.argv[2];
const { SHARK_HOST_INPUT: inputPath = "", SHARK_HOST_MARK: mark } = process.env;
const filename = path.resolve(script);
const PARAMETERS = "exports, require, module, __filename, __dirname";
const HEAD = `(function (${PARAMETERS}) {`;
const source = fs.readFileSync(filename, "utf8").replace(/^#!/, "//");
const program = new vm.Script(`${HEAD}${source}\n})`, { filename, columnOffset: -HEAD.length });

/** Unwinds the program from `process.exit`. */
const EXIT = Symbol("exit");
/** The least that a pipe holds. `process.exit` may lose what did not fit. */
const PIPE_BYTES = 4096;
/** Node's globals, which a new context lacks. */
const lacking = vm.runInNewContext("(names) => names.filter((name) => !(name in globalThis))");
/** @type {string[]} */
const NODE_GLOBALS = lacking(Object.getOwnPropertyNames(globalThis));

/** @returns {never} */
function decline() {
  process.exit(0);
}

/** @param {string | number} word */
function say(word) {
  for (const descriptor of [2, 1]) fs.writeSync(descriptor, `${mark}${word}\n`);
}

/**
 * A stand-in that can only be read, and only for the members of `own` and the `names` of `real`.
 * @template {object} T
 * @param {T} real
 * @param {string} names
 * @param {object} own
 * @returns {T}
 */
function only(real, names, own = {}) {
  /** @type {(string | symbol)[]} */
  const allowed = names.split(" ");
  return new Proxy(real, {
    get(_, key) {
      if (key in own) return Reflect.get(own, key);
      return allowed.includes(key) ? Reflect.get(real, key) : decline();
    },
    set: decline,
    defineProperty: decline,
    deleteProperty: decline,
    ownKeys: decline,
  });
}

/** @param {number} descriptor */
function outputStream(descriptor) {
  const writable = new Writable({
    write(chunk, _, done) {
      let written = 0;
      while (written < chunk.length) written += fs.writeSync(descriptor, chunk, written);
      stream.bytesWritten += chunk.length;
      done();
    },
  });
  const stream = Object.assign(writable, { fd: descriptor, bytesWritten: 0 });
  return stream;
}

class Run {
  constructor() {
    this.input = fs.openSync(inputPath, "r");
    this.hasEnded = false;
    /** @type {fs.ReadStream | undefined} */
    this.stdin = undefined;
    /** @type {(() => void)[]} What stops the events that are still to come. */
    this.cancellations = [];
  }

  start() {
    const context = vm.createContext();
    const globals = { ...this.globals(), global: vm.runInContext("globalThis", context) };
    for (const name of NODE_GLOBALS) {
      if (!(name in globals)) Object.defineProperty(context, name, { get: decline, set: decline });
    }
    Object.assign(context, globals);
    /** @param {string} name */
    const load = (name) => (name === "process" ? globals.process : this.module(name.replace(/^node:/, "")));
    const main = { exports: {} };
    const parameters = [main.exports, only(load, "", { main }), main, filename, path.dirname(filename)];
    program.runInContext(context).apply(main.exports, parameters);
  }

  globals() {
    const [stdout, stderr] = [outputStream(1), outputStream(2)];
    const run = this;
    const own = {
      stdout,
      stderr,
      argv: [process.argv[0], filename],
      env: { ...process.env },
      get stdin() {
        return (run.stdin ??= fs.createReadStream("", { fd: run.input, autoClose: false }));
      },
      exit(status = 0) {
        if (stdout.bytesWritten > PIPE_BYTES) decline();
        run.end(status);
        throw EXIT;
      },
    };
    return {
      process: only(process, "cwd hrtime nextTick platform version", own),
      console: new console.Console(stdout, stderr),
      Buffer: only(Buffer, "alloc allocUnsafe concat from isBuffer"),
      setTimeout: this.cancellable(setTimeout, clearTimeout),
      setInterval: this.cancellable(setInterval, clearInterval),
      setImmediate: this.cancellable(setImmediate, clearImmediate),
      clearTimeout,
      clearInterval,
      clearImmediate,
      queueMicrotask,
      structuredClone: globalThis.structuredClone,
    };
  }

  /**
   * @template Timer
   * @param {(...parameters: any[]) => Timer} set
   * @param {(timer: Timer) => void} clear
   */
  cancellable(set, clear) {
    return (/** @type {unknown[]} */ ...parameters) => {
      const timer = set(...parameters);
      this.cancellations.push(() => clear(timer));
      return timer;
    };
  }

  /** @param {string} name */
  module(name) {
    switch (name) {
      case "fs":
        return only(fs, "existsSync", {
          readFileSync: this.redirected(fs.readFileSync),
          readSync: this.redirected(fs.readSync),
          writeFileSync: this.redirected(fs.writeFileSync),
          writeSync: this.redirected(fs.writeSync),
        });
      case "path":
        return only(path, "basename dirname join resolve sep");
      case "readline":
        return only(require("readline"), "createInterface");
      case "util":
        return only(util, "format");
      default:
        return decline();
    }
  }

  /**
   * A function of `fs` for which standard input is the board, and not the host's requests.
   * @param {(file: any, ...rest: any[]) => unknown} real
   */
  redirected(real) {
    return (/** @type {unknown} */ file, /** @type {unknown[]} */ ...rest) => {
      if (file === "/dev/stdin" && fs.existsSync(file)) return real(inputPath, ...rest);
      if (/^\/+(dev|proc)\//.test(String(file))) decline();
      return real(file === 0 ? this.input : file, ...rest);
    };
  }

  /** @param {number} status */
  end(status) {
    // Only these statuses are the same on every system.
    if (status !== (status & 255)) decline();
    if (!this.hasEnded) say(status);
    this.hasEnded = true;
    this.stdin?.removeAllListeners();
    this.stdin?.pause();
    for (const cancel of this.cancellations) cancel();
  }

  /** @param {unknown} error */
  fail(error) {
    if (error === EXIT) return;
    fs.writeSync(2, `${util.inspect(error)}\n`);
    this.end(1);
  }
}

/** @type {Run | undefined} */
let current;
process.on("uncaughtException", (error) => (current ?? decline()).fail(error));
process.on("unhandledRejection", (error) => (current ?? decline()).fail(error));
process.on("beforeExit", () => {
  if (current) {
    current.end(0);
    fs.closeSync(current.input);
    current = undefined;
  }
  say("ready");
  if (fs.readSync(0, Buffer.alloc(1), 0, 1, null) === 0) decline();
  const run = (current = new Run());
  setImmediate(() => run.start());
});
