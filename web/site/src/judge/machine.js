// Builds and runs, spread over each runtime's lanes. Runtimes stay loaded from one judging to the next.

/** @import { BuildRequest, Program, Progress, Run, RunRequest, RuntimeName } from "../messages.js" */
import { ended, isClean } from "../run.js";
import { download } from "./download.js";
import { Lane } from "./lane.js";
import { Pool } from "./pool.js";

/** Each copy of Python takes about 100 MB, and more than four gain little on 400 short runs. */
export const LANES = Math.min(navigator.hardwareConcurrency, 4);

/** Python can nearly always be stopped from inside, and is slow to restart. The others are the opposite. */
const [PYTHON_GRACE_MS, GRACE_MS] = [3000, 400];

/** The learner's own program is built first. */
const SUBMITTED = 0;

/** The seed of Python's hashes is fixed as it starts. Other seeds are for a few runs of a program that uses sets. */
const USUAL_SEED = "0";

export class Machine {
  /** By runtime and seed.
   * @type {Map<string, Promise<Pool>>} */
  #pools = new Map();
  /** @type {Map<number, { runtime: RuntimeName, seed?: string, program: Program, hasHung?: boolean }>} */
  #programs = new Map();
  /** The last build of the learner's own code, which is often judged again as it is.
   * @type {{ request: string, run: Run } | undefined} */
  #lastBuild;
  #frame;
  #tell;

  /**
   * @param {MessagePort} frame
   * @param {(progress: Progress) => void} tell
   */
  constructor(frame, tell) {
    this.#frame = frame;
    this.#tell = tell;
  }

  /** @param {BuildRequest} request */
  async build(request) {
    const { program: id, runtime, seed, files } = request;
    const program = { files };
    const load = async () => (await this.#pool(runtime)).use((lane) => lane.load(id, program, request.arguments));
    if (runtime !== "clang") {
      this.#programs.set(id, { runtime, seed, program });
      return seed === USUAL_SEED ? load() : ended({ status: 0 });
    }
    const { binary, ...run } = await (id === SUBMITTED
      ? this.#compileSubmitted(JSON.stringify(request), load)
      : load());
    this.#programs.set(id, { runtime: "wasi", program: { files: [], binary } });
    return run;
  }

  /** @param {RunRequest} request */
  async run({ program: id, isJudged, job }) {
    const built = this.#programs.get(id);
    if (!built) throw new Error(`program ${id} was not built`);
    const pool = await this.#pool(built.runtime, built.seed);
    const attempt = () => pool.use((lane) => lane.run(id, built.program, job));
    const run = await this.#explain(await attempt(), built.program);
    if (run.ending !== "time" || !isJudged || built.hasHung) return run;
    // By the clock, a busy computer looks like a hang. Only one that happens twice is believed.
    const again = await attempt();
    if (again.ending === "time") built.hasHung = true;
    return again;
  }

  /**
   * @param {string} request
   * @param {() => Promise<Run>} compile
   */
  async #compileSubmitted(request, compile) {
    if (this.#lastBuild?.request === request) return this.#lastBuild.run;
    await Promise.all([this.#pool("clang"), this.#pool("wasi")]);
    this.#tell({ kind: "compiling" });
    const run = await compile();
    if (isClean(run)) this.#lastBuild = { request, run };
    return run;
  }

  /**
   * With the reason and the lines of the check that stopped it, if one did.
   * @param {Run} run
   * @param {Program} program
   */
  async #explain(run, program) {
    if (!run.offsets?.length) return run;
    const words = ["addr2line", run.reason ?? "", ...run.offsets.map(String)];
    const { stdout } = await (await this.#pool("clang")).use((lane) => lane.load(-1, program, words));
    return { ...run, stderr: run.stderr + stdout };
  }

  /** @param {RuntimeName} runtime */
  #pool(runtime, seed = USUAL_SEED) {
    const pool = this.#pools.get(runtime + seed) ?? this.#start(runtime, seed);
    this.#pools.set(runtime + seed, pool);
    return pool;
  }

  /**
   * @param {RuntimeName} runtime
   * @param {string} seed
   */
  async #start(runtime, seed) {
    // What runs clang's programs is tiny, and its progress would be taken for clang's.
    const tell = runtime === "wasi" || seed !== USUAL_SEED ? () => {} : this.#tell;
    const files = await download(runtime, tell);
    tell({ kind: "starting" });
    const grace = runtime === "python" ? PYTHON_GRACE_MS : GRACE_MS;
    const length = runtime === "clang" || seed !== USUAL_SEED ? 1 : LANES;
    return Pool.start(Array.from({ length }, () => new Lane(this.#frame, files, grace, seed)));
  }
}
