// Draws the sea. Each creature keeps its element, so CSS transitions do the turning and swapping.

const CELL_SIZE = 100;

/** @param {Cell} cell */
function centre([row, col]) {
  return { x: (col + 0.5) * CELL_SIZE, y: (row + 0.5) * CELL_SIZE };
}

/**
 * @param {Cell} cell
 * @param {string} kind
 */
function tile(cell, kind) {
  const { x, y } = centre(cell);
  return svg("rect", { class: kind, x: x - 47, y: y - 47, width: 94, height: 94, rx: 14 });
}

class Creature {
  /**
   * @param {"fish" | "shark"} kind
   * @param {number} [id]
   */
  constructor(kind, id) {
    this.shape = svg("g", { class: "turner" }, svg("use", { href: `#${kind}-shape` }));
    this.node = svg("g", { class: `creature ${kind}`, role: "img" }, this.shape);
    if (id) fill(this.node, { "data-fish": id }, [svg("text", {}, String(id))]);
    // Bigger ids are warmer, so the tempting fish stand out.
    if (id) this.node.style.setProperty("--hue", String(200 - 11.5 * id));
  }

  /**
   * @param {Swimmer | null | undefined} swimmer
   * @param {string} name
   */
  show(swimmer, name) {
    this.node.classList.toggle("gone", !swimmer);
    this.node.ariaHidden = String(!swimmer);
    if (!swimmer) return;
    const { x, y } = centre(swimmer.at);
    this.node.style.transform = `translate(${x}px, ${y}px)`;
    this.shape.style.transform = `rotate(${swimmer.angle}deg)`;
    this.node.ariaLabel = `${name} ${coordinates(swimmer.at)} ${arrow(swimmer.heading)}`;
  }
}

class SeaView {
  /** @param {(position: number) => void} eat */
  constructor(eat) {
    this.eat = eat;
    this.root = byId("sea");
    this.marks = svg("g");
    this.offers = svg("g");
    this.shark = new Creature("shark");
    this.fish = new Map(data.start.map(({ fish }) => [fish, new Creature("fish", fish)]));
    const indices = [0, 1, 2, 3];
    const tiles = indices.flatMap((row) => indices.map((col) => tile([row, col], "tile")));
    const axes = indices.flatMap((index) => {
      const { x } = centre([0, index]);
      return [svg("text", { x, y: -8 }, String(index)), svg("text", { x: -8, y: x }, String(index))];
    });
    const creatures = [...this.fish.values(), this.shark].map(({ node }) => node);
    const grid = svg("g", { class: "grid", "aria-hidden": true }, ...tiles, ...axes);
    this.root.append(grid, this.marks, ...creatures, this.offers);
  }

  /**
   * @param {Frame} frame
   * @param {Frame | undefined} previous
   * @param {number | undefined} next The position that playing on would go to.
   */
  show(frame, previous, next) {
    // A fish turns before it moves, and in reverse it moves back before it turns back.
    const within = previous?.position === frame.position ? frame.step - previous.step : 0;
    this.root.classList.toggle("turn-first", within === 1 && Boolean(frame.turn));
    this.root.classList.toggle("move-first", (within === -1 && Boolean(previous?.turn)) || frame.kind === "meal");
    for (const [id, creature] of this.fish) creature.show(frame.fish.get(id), String(id));
    this.shark.show(frame.shark, say("shark"));

    const { ray, children } = positions[frame.position];
    const choosing = frame.kind === "choice";
    const marks = frame.shark ? [tile(frame.shark.at, "lair"), ...ray.map((cell) => tile(cell, "ray"))] : [];
    if (frame.move) marks.push(tile(frame.move.from, "left"), tile(frame.move.to, "entered"));
    this.marks.replaceChildren(...marks);
    this.offers.replaceChildren(...(choosing ? children.map((child) => this.offer(child, child === next)) : []));
  }

  /**
   * A fish in reach, with the best total it leads to. The list of jumps is its keyboard twin.
   * @param {number} child
   * @param {boolean} isNext
   */
  offer(child, isNext) {
    const { fish, at } = mealAt(child);
    const { x, y } = centre(at);
    const { best } = positions[child];
    const isBest = costOf(child) === 0;
    const node = svg(
      "g",
      { class: `offer ${isBest ? "best" : "worse"} ${isNext ? "next" : ""}`, "data-offer": fish },
      svg("title", {}, say("page_eat", { fish, best })),
      tile(at, "ring"),
      svg("rect", { class: "badge", x: x + 7, y: y - 50, width: 42, height: 18, rx: 9 }),
      svg("text", { x: x + 28, y: y - 41 }, `${isBest ? "★" : "≤"} ${best}`),
    );
    node.addEventListener("click", () => this.eat(child));
    return node;
  }
}
