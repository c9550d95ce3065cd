// One worker in the sandbox, seen from outside. It is replaced when it hangs or breaks.

/** @import { Job, Program, Run, ToFrame, ToSandbox } from "../messages.js" */
import { ended } from "../run.js";
import { stopwatch } from "../stopwatch.js";
import { unpack } from "../unpack.js";

/** For starting a runtime, and for a build. A slow phone needs tens of seconds for either. */
const MOST_PREPARING_MS = 180_000;
const WATCH_EVERY_MS = 50;

let workers = 0;

export class Lane {
  /** @type {{ id: number, port: MessagePort, programs: Map<number, Program> } | undefined} */
  #worker;
  #frame;
  #files;
  #grace;
  #seed;

  /**
   * @param {MessagePort} frame
   * @param {Record<string, Blob>} files The runtime's.
   * @param {number} grace Milliseconds past a limit in which the worker may stop a program itself, and keep its output.
   * @param {string} seed
   */
  constructor(frame, files, grace, seed) {
    this.#seed = seed;
    this.#grace = grace;
    this.#frame = frame;
    this.#files = files;
  }

  async start() {
    if (this.#worker) return this.#worker;
    const script = await unpack(this.#files["worker.js"]).text();
    const { port1, port2 } = new MessageChannel();
    const worker = { id: workers++, port: port1, programs: new Map() };
    this.#worker = worker;
    this.#frame.postMessage(/** @satisfies {ToFrame} */ ({ id: worker.id, script, port: port2 }), [port2]);
    const booted = await this.#ask(
      worker.port,
      { kind: "boot", files: this.#files, seed: this.#seed },
      MOST_PREPARING_MS,
    );
    if (booted.ending === "time") throw new Error("a worker did not start");
    return worker;
  }

  /**
   * Compiles a program, or checks its syntax and keeps it for runs.
   * @param {number} id
   * @param {Program} program
   * @param {string[]} words
   * @returns {Promise<Run>}
   */
  async load(id, program, words = []) {
    const { port, programs } = await this.start();
    programs.set(id, program);
    const run = await this.#ask(port, { kind: "load", id, program, arguments: words }, MOST_PREPARING_MS);
    return run.ending === "time" ? { ...run, beyond: "slowCompiler" } : run;
  }

  /**
   * @param {number} id
   * @param {Program} program
   * @param {Job} job
   */
  async run(id, program, job) {
    if (this.#worker?.programs.get(id) !== program) await this.load(id, program);
    const { port } = await this.start();
    return this.#ask(port, { kind: "run", id, job }, job.milliseconds + this.#grace);
  }

  /**
   * @param {MessagePort} port
   * @param {ToSandbox} request
   * @param {number} milliseconds
   */
  async #ask(port, request, milliseconds) {
    const elapsed = stopwatch();
    /** @type {number | undefined} */
    let watch;
    /** @type {{ run: Run, error?: string }} */
    const { run, error } = await new Promise((resolve) => {
      const giveUp = () => resolve({ run: ended("time", { milliseconds, isSpent: true }) });
      watch = setInterval(() => elapsed() > milliseconds && giveUp(), WATCH_EVERY_MS);
      port.onmessage = ({ data }) => (data === "ending" ? clearInterval(watch) : resolve(data));
      port.postMessage(request);
    });
    clearInterval(watch);
    if (error) throw new Error(error);
    if (run.isSpent) this.#stop();
    return run;
  }

  #stop() {
    if (!this.#worker) return;
    this.#worker.port.close();
    this.#frame.postMessage(/** @satisfies {ToFrame} */ ({ id: this.#worker.id }));
    this.#worker = undefined;
  }
}
