// What every worker in the sandbox does: boot a runtime, load programs into it, and run them.

/** @import { Job, Program, Run, ToSandbox } from "../messages.js" */
import { ended } from "../run.js";
import { unpack } from "../unpack.js";

const LONG_OUTPUT = 1 << 20;

/** @typedef {{ built: Run, run?: (job: Job) => Run | Promise<Run> }} Loaded */
/** @typedef {(program: Program, words: string[]) => Loaded | Promise<Loaded>} Load */

/** A runtime may only log that its WebAssembly did not start, and then wait for ever.
 * @returns {Promise<never>} */
function failureToStart() {
  return new Promise((_, reject) => {
    const { instantiateStreaming } = WebAssembly;
    WebAssembly.instantiateStreaming = (...parameters) => {
      const started = instantiateStreaming(...parameters);
      started.catch(reject);
      return started;
    };
    addEventListener("unhandledrejection", ({ reason }) => reject(reason));
    addEventListener("error", ({ message }) => reject(message));
  });
}

/** @param {(seed: string) => Load | Promise<Load>} boot */
export function serve(boot) {
  /** @type {Load} */
  let load;
  /** @type {Map<number, Loaded>} */
  const programs = new Map();

  /** @param {ToSandbox} request */
  async function answer(request) {
    if (request.kind === "boot") {
      // The sandbox has no network. A runtime that fetches its own files finds them here.
      globalThis.fetch = async (address) => unpack(request.files[String(address).replace(/.*\//, "")]);
      load = await Promise.race([boot(request.seed), failureToStart()]);
      return ended({ status: 0 });
    }
    if (request.kind === "run") return programs.get(request.id)?.run?.(request.job);
    const loaded = await load(request.program, request.arguments);
    if (loaded.run) programs.set(request.id, loaded);
    return loaded.built;
  }

  /** @param {MessageEvent} event */
  function listen({ ports: [port] }) {
    port.onmessage = ({ data }) =>
      answer(data).then(
        (run) => {
          // Handing over megabytes of output is not the program's time.
          if (run && run.stdout.length > LONG_OUTPUT) port.postMessage("ending");
          port.postMessage(run ? { run } : { error: "the program was not loaded" });
        },
        (error) => port.postMessage({ error: String(error) }),
      );
  }
  addEventListener("message", listen, { once: true });
}
