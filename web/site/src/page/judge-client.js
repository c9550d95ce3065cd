// The judge's worker and the sandboxed frame, seen from the page. They are made when first needed,
// and talk to each other directly.

/** @import { Order, ToPage } from "../messages.js" */
import { html } from "./elements.js";

export class JudgeClient {
  /** @type {{ worker: Worker, frame: HTMLElement } | undefined} */
  #started;
  #listener;

  /** @param {(message: ToPage) => void} listener */
  constructor(listener) {
    this.#listener = listener;
  }

  /** @param {Order} order */
  judge(order) {
    if (this.#started) return this.#started.worker.postMessage(order);
    const { port1, port2 } = new MessageChannel();
    // With no `allow-same-origin`, nothing in the frame can reach the page or its storage.
    const frame = /** @type {HTMLIFrameElement} */ (
      html("iframe", { sandbox: "allow-scripts", src: PATHS.sandbox, hidden: "" })
    );
    frame.onload = () => frame.contentWindow?.postMessage(null, "*", [port1]);
    document.body.append(frame);
    const worker = new Worker(PATHS.worker);
    worker.onmessage = ({ data }) => this.#hear(data);
    worker.onerror = (event) => this.#hear({ kind: "failed", reason: event.message ?? PATHS.worker });
    worker.postMessage(order, [port2]);
    this.#started = { worker, frame };
  }

  /** Removing the frame ends every worker in it. */
  stop() {
    if (!this.#started) return;
    const { worker, frame } = this.#started;
    worker.onmessage = worker.onerror = null;
    worker.terminate();
    frame.remove();
    this.#started = undefined;
  }

  /** @param {ToPage} message */
  #hear(message) {
    if (message.kind === "failed") this.stop();
    this.#listener(message);
  }
}
