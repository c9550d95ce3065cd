// Builds and runs, spread over each runtime's lanes. Runtimes stay loaded from one judging to the next.

/** @import { BuildRequest, Program, Progress, Run, RunRequest, RuntimeName } from "../messages.js" */
import { isClean } from "../run.js";
import { download } from "./download.js";
import { Lane } from "./lane.js";

/** Each copy of Python takes about 100 MB, and more than four gain little on 400 short runs. */
export const LANES = Math.min(navigator.hardwareConcurrency, 4);

/** Python can nearly always be stopped from inside, and is slow to restart. The others are the opposite. */
const [PYTHON_GRACE_MS, GRACE_MS] = [3000, 400];

/** The learner's own program is built first. */
const SUBMITTED = 0;

export class Machine {
  /** The idle lanes of each runtime. Rust never asks for more runs at once than there are lanes.
   * @type {Map<RuntimeName, Promise<Lane[]>>} */
  #idle = new Map();
  /** @type {Map<number, { runtime: RuntimeName, program: Program, hasHung?: boolean }>} */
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
    const { program: id, runtime, files } = request;
    const program = { files };
    const load = () => this.#withLane(runtime, (lane) => lane.load(id, program, request.arguments));
    if (runtime !== "clang") {
      this.#programs.set(id, { runtime, program });
      return load();
    }
    const { binary, ...run } = await (id === SUBMITTED
      ? this.#compileSubmitted(JSON.stringify(request), load)
      : load());
    this.#programs.set(id, { runtime: "wasi", program: { files: [], binary } });
    return run;
  }

  /** @param {RunRequest} request */
  async run({ program: id, job }) {
    const built = this.#programs.get(id);
    if (!built) throw new Error(`program ${id} was not built`);
    const attempt = () => this.#withLane(built.runtime, (lane) => lane.run(id, built.program, job));
    const run = await attempt();
    if (run.ending !== "time" || id !== SUBMITTED || built.hasHung) return run;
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
    await Promise.all([this.#lanes("clang"), this.#lanes("wasi")]);
    this.#tell({ kind: "compiling" });
    const run = await compile();
    if (isClean(run)) this.#lastBuild = { request, run };
    return run;
  }

  /**
   * @param {RuntimeName} runtime
   * @param {(lane: Lane) => Promise<Run>} work
   */
  async #withLane(runtime, work) {
    const idle = await this.#lanes(runtime);
    const lane = /** @type {Lane} */ (idle.pop());
    const run = await work(lane);
    idle.push(lane);
    return run;
  }

  /** @param {RuntimeName} runtime */
  #lanes(runtime) {
    const lanes = this.#idle.get(runtime) ?? this.#start(runtime);
    this.#idle.set(runtime, lanes);
    return lanes;
  }

  /** @param {RuntimeName} runtime */
  async #start(runtime) {
    const files = await download(runtime, this.#tell);
    this.#tell({ kind: "starting" });
    const grace = runtime === "python" ? PYTHON_GRACE_MS : GRACE_MS;
    const lanes = Array.from({ length: runtime === "clang" ? 1 : LANES }, () => new Lane(this.#frame, files, grace));
    await Promise.all(lanes.map((lane) => lane.start()));
    return lanes;
  }
}
