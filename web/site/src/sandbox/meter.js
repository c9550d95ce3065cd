// One run's output and time, held to its limits.

/** @import { Ending, Job, Run, TextFile } from "../messages.js" */
import { isClean } from "../run.js";
import { stopwatch } from "../stopwatch.js";

/** A run that has printed this much when its time is up is flooding, as for the command. */
const FLOOD_BYTES = 1 << 16;
/** Standard error has no limit. Its start and its end are kept. */
const KEPT_ERROR_CHARACTERS = 1 << 19;

const decoder = () => new TextDecoder("utf-8", { ignoreBOM: true });

export class Meter {
  /** Set once it is over. What is written after that is lost.
   * @type {Ending | undefined} */
  ending;
  #job;
  #began = performance.now();
  #elapsed = stopwatch();
  #printed = 0;
  #stdout = "";
  #stderr = "";
  #decoders = { stdout: decoder(), stderr: decoder() };

  /** @param {Job} job */
  constructor(job) {
    this.#job = job;
  }

  /** @param {Uint8Array} bytes */
  print(bytes) {
    if (this.ending) return;
    this.#stdout += this.#decoders.stdout.decode(bytes.subarray(0, this.#job.output - this.#printed), { stream: true });
    this.#printed += bytes.length;
    if (this.#printed > this.#job.output) this.ending = "output";
  }

  /** @param {Uint8Array} bytes */
  complain(bytes) {
    if (this.ending) return;
    this.#stderr += this.#decoders.stderr.decode(bytes, { stream: true });
    if (this.#stderr.length > 4 * KEPT_ERROR_CHARACTERS) {
      this.#stderr = `${this.#stderr.slice(0, KEPT_ERROR_CHARACTERS)}\n…\n${this.#stderr.slice(-KEPT_ERROR_CHARACTERS)}`;
    }
  }

  /** @param {number} memory In use now, in bytes. */
  isOver(memory = 0) {
    if (memory > this.#job.memory) this.ending ??= "memory";
    if (this.#elapsed() > this.#job.milliseconds) {
      this.ending ??= this.#printed > FLOOD_BYTES ? "stillPrinting" : "time";
    }
    return this.ending !== undefined;
  }

  /**
   * @param {Ending} ending Unless it has already met a limit.
   * @param {(path: string) => Uint8Array | undefined} read
   * @returns {Run}
   */
  finish(ending, read) {
    this.ending ??= ending;
    const milliseconds = performance.now() - this.#began;
    const files = this.#job.collect.flatMap((path) => {
      const bytes = read(path)?.subarray(0, this.#job.output);
      return bytes ? [/** @type {TextFile} */ ([path, decoder().decode(bytes)])] : [];
    });
    const run = { ending: this.ending, stdout: this.#stdout, stderr: this.#stderr, milliseconds, files };
    // Handing over a flood outlasts the run.
    return isClean(run) || this.#job.wantsFailedOutput ? run : { ...run, stdout: "" };
  }
}
