// The judge's worker and the sandboxed frame, seen from the page. They talk to each other directly.
// Both are small, and are fetched with the page and kept, so that judging can start and stop offline.

/** @import { Order, ToPage } from "../messages.js" */
import { failure, offline } from "../failure.js";
import { html } from "./elements.js";

/** @typedef {{ frame: HTMLIFrameElement, script: string }} Parts */

/** @returns {Promise<Parts>} */
async function loadParts() {
  const response = await fetch(PATHS.worker).catch(offline);
  if (!response.ok) throw new Error(`${PATHS.worker}: HTTP ${response.status}`);
  const text = `const SCRIPT_ADDRESS = ${JSON.stringify(response.url)};${await response.text()}`;
  const frame = html("iframe", { src: PATHS.sandbox, hidden: "" });
  await new Promise((loaded) => {
    frame.onload = loaded;
    document.body.append(frame);
  });
  return { frame, script: URL.createObjectURL(new Blob([text], { type: "text/javascript" })) };
}

export class JudgeClient {
  /** Nothing if they could not be loaded with the page. Judging then tries again. */
  #parts = loadParts().catch(() => undefined);
  /** @type {Order | undefined} */
  #wanted;
  /** @type {{ worker: Worker, frame: HTMLIFrameElement } | undefined} */
  #started;
  #listener;

  /** @param {(message: ToPage) => void} listener */
  constructor(listener) {
    this.#listener = listener;
  }

  /** @param {Order} order */
  async judge(order) {
    if (this.#started) return this.#started.worker.postMessage(order);
    this.#wanted = order;
    const loading = this.#parts.then((parts) => parts ?? loadParts());
    this.#parts = loading.catch(() => undefined);
    try {
      const parts = await loading;
      if (this.#wanted === order) this.#start(parts, order);
    } catch (error) {
      this.#hear(failure(error));
    }
  }

  /** A message to the frame ends every worker in it. */
  stop() {
    this.#wanted = undefined;
    if (!this.#started) return;
    const { worker, frame } = this.#started;
    worker.onmessage = worker.onerror = null;
    worker.terminate();
    frame.contentWindow?.[0]?.postMessage(null, "*");
    this.#started = undefined;
  }

  /**
   * @param {Parts} parts
   * @param {Order} order
   */
  #start({ frame, script }, order) {
    const { port1, port2 } = new MessageChannel();
    const sandbox = frame.contentWindow?.[0];
    if (!sandbox) {
      frame.remove();
      this.#parts = Promise.resolve(undefined);
      throw new Error(`${PATHS.sandbox} did not load`);
    }
    sandbox.postMessage(null, "*", [port1]);
    const worker = new Worker(script);
    worker.onmessage = ({ data }) => this.#hear(data);
    worker.onerror = (event) => this.#hear({ kind: "failed", reason: event.message ?? PATHS.worker });
    worker.postMessage(order, [port2]);
    this.#started = { worker, frame };
  }

  /** @param {ToPage} message */
  #hear(message) {
    if (message.kind === "failed") this.#discard();
    this.#listener(message);
  }

  /** The frame itself may have died, as for want of memory, so the next judging gets a new one. */
  #discard() {
    const frame = this.#started?.frame;
    this.stop();
    if (!frame) return;
    frame.remove();
    this.#parts = loadParts().catch(() => undefined);
  }
}
