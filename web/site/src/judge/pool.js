// The lanes of one runtime. Work goes to the first that is ready, while the others may still be starting.

/** @import { Lane } from "./lane.js" */

export class Pool {
  /** @type {Lane[]} */
  #idle = [];
  /** @type {((lane: Lane) => void)[]} */
  #waiting = [];

  /**
   * It fails only if no lane starts.
   * @param {Lane[]} lanes
   */
  static async start(lanes) {
    const pool = new Pool();
    const started = lanes.map((lane) => lane.start().then(() => pool.#release(lane)));
    await Promise.any(started).catch(({ errors }) => Promise.reject(errors[0]));
    return pool;
  }

  /**
   * @template T
   * @param {(lane: Lane) => Promise<T>} work
   */
  async use(work) {
    /** @type {Lane} */
    const lane = this.#idle.pop() ?? (await new Promise((take) => this.#waiting.push(take)));
    const result = await work(lane);
    this.#release(lane);
    return result;
  }

  /** @param {Lane} lane */
  #release(lane) {
    const take = this.#waiting.shift();
    if (take) take(lane);
    else this.#idle.push(lane);
  }
}
