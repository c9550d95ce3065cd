// Standard input as events: `process.stdin` and `readline`.

/** @typedef {(task: () => unknown) => void} Later */

class Emitter {
  /** Not private, as it is reached through a proxy.
   * @type {[string, (value?: unknown) => void][]} */
  listeners = [];

  /**
   * @param {string} event
   * @param {(value?: unknown) => void} listener
   */
  on(event, listener) {
    this.listeners.push([event, listener]);
    return this;
  }

  /**
   * @param {string} event
   * @param {(value?: unknown) => void} listener
   */
  once(event, listener) {
    let isDone = false;
    return this.on(event, (value) => isDone || ((isDone = true), listener(value)));
  }

  /**
   * @param {string} event
   * @param {unknown} [value]
   */
  emit(event, value) {
    for (const [name, listener] of [...this.listeners]) if (name === event) listener(value);
  }
}

/**
 * @param {() => string} take All the input that is left.
 * @param {Later} later
 */
export function makeStdin(take, later) {
  const events = new Emitter();
  const stdin = Object.assign(events, {
    fd: 0,
    setEncoding: () => events,
    resume: () => events,
    pause: () => events,
    read: () => take() || null,
    async *[Symbol.asyncIterator]() {
      yield take();
    },
  });
  const on = stdin.on.bind(stdin);
  let isFlowing = false;
  stdin.on = (event, listener) => {
    if (event === "readable") later(listener);
    if (event === "data" && !isFlowing) later(() => stdin.emit("data", take()));
    if (event === "end" || event === "close") later(() => later(listener));
    isFlowing ||= event === "data";
    return on(event, listener);
  };
  return stdin;
}

/**
 * @param {() => string} take
 * @param {Later} later
 * @param {(text: string) => void} print
 */
export function makeInterface(take, later, print) {
  const text = take();
  const lines = text === "" ? [] : text.replace(/\n$/, "").split("\n");
  const events = new Emitter();
  /** @type {((line: string) => void) | undefined} */
  let asked;
  let isClosed = false;
  let isIterated = false;

  function close() {
    if (isClosed) return;
    isClosed = true;
    events.emit("close");
  }

  // As in Node, one chunk's lines all come at once, even after `close`.
  later(() => {
    for (const line of isIterated ? [] : lines.splice(0)) {
      const answer = asked;
      asked = undefined;
      if (answer) answer(line);
      else events.emit("line", line);
    }
    later(close);
  });
  return Object.assign(events, {
    close,
    question(/** @type {string} */ prompt, /** @type {(line: string) => void} */ answer) {
      print(prompt);
      asked = answer;
    },
    async *[Symbol.asyncIterator]() {
      isIterated = true;
      yield* lines.splice(0);
    },
  });
}
