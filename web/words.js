// Fills in the sentences of the catalogue, in the language chosen.

let lang = data.lang;

/**
 * @param {string} key
 * @param {Record<string, string | number>} values
 */
function say(key, values = {}) {
  return data.text[lang][key].replace(/\{(\w+)\}/g, (_, name) => String(values[name]));
}

/** @param {number} heading */
function arrow(heading) {
  // The selector keeps phones from drawing the diagonal arrows as emoji.
  return `${"↑↖←↙↓↘→↗"[heading - 1]}\ufe0e`;
}

/** @param {Cell} cell */
function coordinates([row, col]) {
  return `(${row},${col})`;
}

/** @param {Frame} frame */
function sentenceFor({ kind, position, fish, turn, move }) {
  const { children, ray, score: total } = positions[position];
  if (kind === "start") return say("page_start");
  if (kind === "meal") {
    const meal = mealAt(position);
    return say("shark_eats", { fish: meal.fish, cell: coordinates(meal.at), heading: arrow(meal.heading), total });
  }
  if (move) {
    const heading = arrow(/** @type {Swimmer} */ (fish.get(move.fish)).heading);
    const who = { fish: move.fish, cell: coordinates(move.from), heading };
    const facing = turn
      ? say("fish_turns", { ...who, faced: arrow(turn.faced), obstacle: say(turn.blocked_by), degrees: turn.degrees })
      : say("fish_faces", who);
    const cell = coordinates(move.to);
    return `${facing} ${move.with ? say("it_swaps", { other: move.with, cell }) : say("it_moves", { cell })}`;
  }
  if (children.length === 0) return say(ray.length === 0 ? "ends_at_wall" : "ends_at_empty", { total });
  return say("page_choose", { reach: children.map((child) => mealAt(child).fish).join(", ") });
}

/** Writes the labels that change only with the language. */
function translatePage() {
  document.documentElement.lang = lang;
  document.title = [data.name, say("page_title")].filter(Boolean).join(" · ");
  for (const node of document.querySelectorAll("[data-text]")) {
    node.textContent = say(node.getAttribute("data-text") ?? "");
  }
  for (const node of document.querySelectorAll("[data-label]")) {
    label(node, say(node.getAttribute("data-label") ?? ""));
  }
  byId("name").textContent = data.name;
  byId("answer").textContent = say("page_answer", { total: positions[0].best });
  byId("tree-hint").textContent = say("page_tree_hint", { positions: positions.length });
}

/**
 * @param {Element} node
 * @param {string} text
 */
function label(node, text) {
  fill(node, { "aria-label": text, title: text }, []);
}
