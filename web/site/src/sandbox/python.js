// Python, in Pyodide, held to its limits. A run that must be fresh starts from a copy of the interpreter's
// memory. Before any other, host.py has tidied up, which is quicker.

/** @import { Ending, Job, Program, Run, TextFile } from "../messages.js" */
import { ended } from "../run.js";
import HOST from "./host.py";
import { Meter } from "./meter.js";
import { serve } from "./serve.js";

const FOLDER = "/judge/run/";
const INPUT = "/judge/input";
const SIGINT = 2;
/** Python looks for a signal every few microseconds. The clock is read at one look in so many. */
const LOOKS_A_READING = 64;
/**
 * A program that catches so many gets one at every look. Each then interrupts the handler of the last, until the
 * interpreter dies for want of stack and has to be started again.
 */
const MOST_SIGNALS = 100;

/** @typedef {((halt: (status: number) => void, collects: boolean) => number | string) & { destroy(): void }} Start */

/**
 * @typedef {object} Emscripten
 * @property {Uint8Array} HEAPU8
 * @property {(more: number) => number} _sbrk
 * @property {() => number} _emscripten_stack_get_end
 * @property {() => number} _emscripten_stack_get_current
 */

/** Most solutions import these, and a first import is slow. */
const USUAL_MODULES = "import collections, copy, heapq, itertools, math, typing";

serve(async (seed) => {
  // Pyodide declines workers that have this, as it loads, though it needs nothing of a module worker here.
  Object.assign(globalThis, { importScripts: undefined });
  const { loadPyodide } = await import("pyodide");
  const { default: createPyodideModule } = await import("pyodide/pyodide.asm.mjs");
  const pyodide = await loadPyodide({
    indexURL: "file:///",
    createPyodideModule,
    jsglobals: {},
    env: { PYTHONHASHSEED: seed },
  });
  // The file system throws for each stream that a run opens, and nothing reads those stacks.
  Object.assign(Error, { stackTraceLimit: 0 });
  const { FS } = pyodide;
  const { _module: module } = /** @type {{ _module: Emscripten }} */ (/** @type {unknown} */ (pyodide));
  const endAtStart = module._sbrk(0);
  /** The most so far, as the allocator gives nothing back. A copy of the memory puts it back too. */
  const memoryUsed = () => (module._sbrk(0) >>> 0) - endAtStart;

  /** Half of the memory is free stack and free heap, and copying it is much of a short run's time.
   * @returns {() => void} Puts back all that is in use now. */
  function saveMemory() {
    const used = [
      [0, module._emscripten_stack_get_end()],
      [module._emscripten_stack_get_current(), module._sbrk(0) >>> 0],
    ].map(([start, end]) => ({ start, bytes: module.HEAPU8.slice(start, end) }));
    return () => used.forEach(({ start, bytes }) => module.HEAPU8.set(bytes, start));
  }

  /** @type {Meter | undefined} */
  let meter;
  let [looks, signalsSent] = [0, 0];
  pyodide.setStdout({ write: (/** @type {Uint8Array} */ bytes) => (meter?.print(bytes), bytes.length) });
  pyodide.setStderr({ write: (/** @type {Uint8Array} */ bytes) => (meter?.complain(bytes), bytes.length) });
  // This is meant to be shared memory, which needs special headers. A getter needs none.
  const signals = {
    get 0() {
      const isDue = ++looks % LOOKS_A_READING === 0 || signalsSent > MOST_SIGNALS;
      if (!isDue || !meter?.isOver(memoryUsed())) return 0;
      signalsSent++;
      return SIGINT;
    },
    set 0(_) {},
  };
  pyodide.setInterruptBuffer(/** @type {Int32Array} */ (/** @type {unknown} */ (signals)));

  FS.mkdirTree(FOLDER);
  FS.unlink("/dev/stdin");
  FS.symlink(INPUT, "/dev/stdin");
  const globals = pyodide.toPy({ __name__: "host" });
  pyodide.runPython(USUAL_MODULES);
  pyodide.runPython(HOST, { globals, filename: "<host>" });
  const load = globals.get("load");
  /** Modules that the learner's own Python may have. Any other that is missing is the program's fault. */
  const realModules = new Set([
    ...pyodide.runPython("import sys; ' '.join(sys.stdlib_module_names)").split(" "),
    ...Object.values(pyodide.lockfile.packages).flatMap(({ imports }) => imports),
  ]);

  globals.destroy();
  const restoreBare = saveMemory();
  /** The one program that the memory holds, with the way back to before any run.
   * @type {{ program: Program, start: Start, restore: () => void, hasRun: boolean } | undefined} */
  let loaded;

  /** @param {string} folder */
  function empty(folder) {
    for (const name of FS.readdir(folder)) {
      if (name === "." || name === "..") continue;
      if (!FS.isDir(FS.lstat(folder + name).mode)) FS.unlink(folder + name);
      else {
        empty(`${folder + name}/`);
        FS.rmdir(folder + name);
      }
    }
  }

  /** @param {TextFile[]} files All that the folder is to hold. */
  function furnish(files) {
    FS.chdir(FOLDER);
    empty(FOLDER);
    for (const [path, text] of files) {
      FS.mkdirTree((FOLDER + path).replace(/\/[^/]*$/, ""));
      FS.writeFile(FOLDER + path, text);
    }
  }

  /**
   * @param {Program} program
   * @returns {string | undefined} Its syntax error.
   */
  function prepare(program) {
    const [[path, text]] = program.files;
    // While its object is still there: the collector would otherwise free whatever had taken its place.
    loaded?.start.destroy();
    loaded = undefined;
    restoreBare();
    // A syntax error quotes its line from the file.
    furnish(program.files);
    const start = load(FOLDER + path, text);
    if (typeof start === "string") return start.replaceAll(FOLDER, "");
    loaded = { program, start, restore: saveMemory(), hasRun: false };
  }

  /**
   * @param {Program} program
   * @param {Job} job
   * @returns {Run}
   */
  function run(program, job) {
    if (loaded?.program !== program) prepare(program);
    if (!loaded) throw new Error("the program does not compile");
    const { start, restore, hasRun } = loaded;
    if (hasRun && job.isFresh) restore();
    loaded.hasRun = true;
    furnish([...program.files, ...job.files]);
    FS.writeFile(INPUT, job.input);
    const current = (meter = new Meter(job));
    signalsSent = 0;
    /** @type {Ending} */
    let ending = { status: 1 };
    /** @type {Partial<Run>} */
    let rest = {};
    try {
      const result = start((status) => void (current.ending ??= { status }), job.collect.length > 0);
      if (typeof result === "number") ending = { status: result };
      else if (result === "") ending = "memory";
      else if (realModules.has(result)) rest = { beyond: { lacks: result } };
    } catch (error) {
      // The interpreter itself has died: of the browser's stack, or of `abort`.
      ending = { signal: error instanceof WebAssembly.RuntimeError ? "SIGABRT" : "SIGSEGV" };
      rest = { isSpent: true };
    }
    meter = undefined;
    if (!rest.isSpent && memoryUsed() > job.memory) {
      [ending, rest] = ["memory", {}];
      restore();
    }
    const read = (/** @type {string} */ path) =>
      FS.analyzePath(FOLDER + path, false).exists ? FS.readFile(FOLDER + path) : undefined;
    const finished = current.finish(ending, read);
    const leftInputUnread = FS.getStream(0)?.position === 0;
    return { ...finished, ...rest, leftInputUnread, stderr: finished.stderr.replaceAll(FOLDER, "") };
  }

  return (program) => {
    const stderr = prepare(program);
    if (stderr) return { built: ended({ status: 1 }, { stderr }) };
    return { built: ended({ status: 0 }), run: (job) => run(program, job) };
  };
});
