// The data that src/report/page.rs writes into the page.

type Lang = "en" | "ko";
/** Row and column. */
type Cell = [number, number];

type MealEvent = { type: "meal"; fish: number; at: Cell; heading: number };
type TurnEvent = {
  type: "turn";
  fish: number;
  faced: number;
  heading: number;
  degrees: number;
  blocked_by: string;
};
type MoveEvent = { type: "move" | "swap"; fish: number; from: Cell; to: Cell; with?: number };

/** One meal of the search tree. Positions refer to each other by index; the root is 0. */
interface Position {
  parent: number | null;
  children: number[];
  bestChild: number | null;
  score: number;
  best: number;
  /** The cells that the shark looks along. */
  ray: Cell[];
  events: [MealEvent, ...(TurnEvent | MoveEvent)[]];
}

/** A diagnosis, already in words. */
interface Finding {
  words: Record<Lang, { title: string; paragraphs: string[]; caption: string }>;
  /** Where the program parts from the rules, and the sea it has there. */
  parting: { position: number; step: number; cells: { text: string; differs: boolean }[] } | null;
}

interface PageData {
  lang: Lang;
  name: string;
  start: { fish: number; heading: number }[];
  positions: Position[];
  greedyEnd: number;
  opening: number | null;
  finding: Finding | null;
  text: Record<Lang, Record<string, string>>;
}

// What the page derives from it.

interface Swimmer {
  at: Cell;
  heading: number;
  /** Degrees clockwise from up, never wrapped, so that a turn animates the way it went. */
  angle: number;
}

/** One step of a hunt, with the sea as it stands after it. */
interface Frame {
  kind: "start" | "meal" | "swim" | "choice";
  position: number;
  /** Within the position: -1 before the first meal, 0 the meal, then each fish, then the choice. */
  step: number;
  fish: Map<number, Swimmer>;
  shark: Swimmer | null;
  turn?: TurnEvent;
  move?: MoveEvent;
}
