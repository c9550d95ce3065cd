// Replays the events that Rust computed. No rule of the puzzle is known here.

/** @type {PageData} */
const data = JSON.parse(byId("data").textContent ?? "");
const positions = data.positions;

/** @param {number} index */
function mealAt(index) {
  return positions[index].events[0];
}

/**
 * The positions from the root to this one.
 * @param {number} index
 * @returns {number[]}
 */
function pathTo(index) {
  const { parent } = positions[index];
  return parent === null ? [index] : [...pathTo(parent), index];
}

/**
 * The whole hunt that goes through this position, and is the best from there on.
 * @param {number} index
 * @returns {number[]}
 */
function lineThrough(index) {
  const { bestChild } = positions[index];
  return bestChild === null ? pathTo(index) : lineThrough(bestChild);
}

/**
 * Every step of a hunt.
 * @param {number[]} line
 * @returns {Frame[]}
 */
function framesOf(line) {
  /** @type {Map<number, Swimmer>} */
  const fish = new Map();
  data.start.forEach(({ fish: id, heading }, cell) => {
    fish.set(id, { at: [Math.floor(cell / 4), cell % 4], heading, angle: -45 * (heading - 1) });
  });
  const swimmer = (/** @type {number} */ id) => /** @type {Swimmer} */ (fish.get(id));
  /** @type {Swimmer | null} */
  let shark = null;
  /** @type {Frame[]} */
  const frames = [{ kind: "start", position: 0, step: -1, fish: new Map(fish), shark }];

  for (const position of line) {
    let step = 0;
    /** @param {Pick<Frame, "kind" | "turn" | "move">} details */
    const record = (details) => frames.push({ ...details, position, step: step++, fish: new Map(fish), shark });
    /** @type {TurnEvent | undefined} */
    let turn;
    for (const event of positions[position].events) {
      const actor = swimmer(event.fish);
      if (event.type === "meal") {
        const before = frames[frames.length - 1].shark ?? actor;
        shark = { ...actor, angle: nearestAngle(actor.angle, before.angle) };
        fish.delete(event.fish);
        record({ kind: "meal" });
      } else if (event.type === "turn") {
        turn = event;
        fish.set(event.fish, { ...actor, heading: event.heading, angle: actor.angle - event.degrees });
      } else {
        fish.set(event.fish, { ...actor, at: event.to });
        if (event.with) fish.set(event.with, { ...swimmer(event.with), at: event.from });
        record({ kind: "swim", turn, move: event });
        turn = undefined;
      }
    }
    record({ kind: "choice" });
  }
  return frames;
}

/**
 * The same direction as `angle`, within half a turn of `near`.
 * @param {number} angle
 * @param {number} near
 * @returns {number}
 */
function nearestAngle(angle, near) {
  return angle + 360 * Math.round((near - angle) / 360);
}

/**
 * The address of a frame: the ids eaten, then the step, as `14-3-9/5`. Links keep this form.
 * @param {Frame} frame
 */
function fragmentOf(frame) {
  if (frame.kind === "start") return "start";
  const ids = pathTo(frame.position).map((index) => mealAt(index).fish);
  return `${ids.join("-")}/${frame.step}`;
}

/**
 * As much of an address as this board has.
 * @param {string} fragment
 * @returns {{ position: number, step: number }}
 */
function parseFragment(fragment) {
  const [path, step] = fragment.split("/");
  const [first, ...later] = path.split("-").map(Number);
  if (first !== mealAt(0).fish) return { position: 0, step: -1 };
  let position = 0;
  for (const id of later) {
    const child = positions[position].children.find((index) => mealAt(index).fish === id);
    if (child === undefined) return { position, step: Infinity };
    position = child;
  }
  return { position, step: /^\d+$/.test(step) ? Number(step) : Infinity };
}

/**
 * What the jump to this position gives away, against the best jump from its parent.
 * @param {number} index
 */
function costOf(index) {
  return positions[positions[index].parent ?? index].best - positions[index].best;
}
