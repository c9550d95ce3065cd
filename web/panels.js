// The cards beside the sea: what was eaten, the jumps on offer, greedy against best, the diagnosis.

/**
 * @param {string} kind
 * @param {() => void} action
 * @param {(Node | string)[]} children
 */
function actionButton(kind, action, ...children) {
  const button = html("button", { class: kind }, ...children);
  button.addEventListener("click", action);
  return button;
}

/** @param {number[]} path */
function sumOf(path) {
  return path.map((index) => mealAt(index).fish).join(" + ");
}

/** @param {Frame} frame */
function showEaten({ kind, position }) {
  const { score, best } = positions[position];
  const total = html("strong", {}, String(kind === "start" ? 0 : score));
  const path = pathTo(position);
  byId("eaten").replaceChildren(path.length > 1 ? `${sumOf(path)} = ` : "", total);
  const cost = positions[0].best - best;
  byId("cost").textContent = cost > 0 ? say("path_costs", { best, cost }) : "";
}

/**
 * @param {number} position
 * @param {number | undefined} next
 * @param {(position: number) => void} eat
 */
function showJumps(position, next, eat) {
  const { children } = positions[position];
  const biggest = Math.max(...children.map((child) => mealAt(child).fish));
  const rows = children.map((child) => {
    const { fish, at } = mealAt(child);
    const { best } = positions[child];
    const cost = costOf(child);
    const bar = html("span", { class: "bar" });
    bar.style.setProperty("--share", `${(100 * best) / positions[0].best}%`);
    const isBiggest = children.length > 1 && fish === biggest;
    const name = html("span", {}, say("jump_to", { fish, cell: coordinates(at) }));
    if (isBiggest) name.append(html("small", {}, say("biggest_tag")));
    const verdict = html("em", {}, cost ? say("page_loses", { cost }) : `★ ${say("best_tag")}`);
    const total = html("strong", {}, String(best));
    const row = actionButton(`jump ${cost ? "worse" : "best"}`, () => eat(child), name, bar, total, verdict);
    row.ariaCurrent = String(child === next);
    return row;
  });
  redraw(byId("jumps"), rows.length ? rows : [html("p", {}, say("no_jumps"))]);
}

/** The greedy and the best hunt, and how many meals they share. Null if greed does as well. */
function greedyParting() {
  if (positions[data.greedyEnd].score === positions[0].best) return null;
  const [greedy, best] = [pathTo(data.greedyEnd), lineThrough(0)];
  return { greedy, best, shared: greedy.findIndex((index, depth) => index !== best[depth]) };
}

/** @param {(line: number[], position: number) => void} follow */
function showComparison(follow) {
  const parting = greedyParting();
  if (!parting) return redraw(byId("comparison"), [html("p", {}, say("page_compare_ties"))]);
  const { greedy, best, shared } = parting;
  const totals = { greedy: positions[data.greedyEnd].score, best: positions[0].best };
  const choices = { biggest: mealAt(greedy[shared]).fish, fish: mealAt(best[shared]).fish };
  /** @type {(kind: string, name: string, line: number[], total: number) => HTMLElement} */
  const row = (kind, name, line, total) =>
    actionButton(
      `hunt ${kind}`,
      () => follow(line, line[shared]),
      html("em", {}, name),
      html("span", {}, `${sumOf(line.slice(0, shared))} + `, html("b", {}, sumOf(line.slice(shared)))),
      html("strong", {}, String(total)),
    );
  redraw(byId("comparison"), [
    html("p", {}, say("page_compare_parts", { meal: shared, ...choices, ...totals })),
    row("worse", say("biggest_tag"), greedy, totals.greedy),
    row("best", `★ ${say("best_tag")}`, best, totals.best),
  ]);
}

/** @param {(position: number, step: number) => void} go */
function showFinding(go) {
  if (!data.finding) return;
  const { title, paragraphs, caption } = data.finding.words[lang];
  const { parting } = data.finding;
  const parts = [html("h2", {}, title), ...paragraphs.map((text) => html("p", {}, text))];
  if (parting?.cells.length) {
    const cells = parting.cells.map(({ text, differs }) => html(differs ? "mark" : "span", {}, text));
    parts.push(html("figure", {}, html("div", {}, ...cells), html("figcaption", {}, caption)));
  }
  if (parting) parts.push(actionButton("", () => go(parting.position, parting.step), say("page_show_parting")));
  byId("finding").hidden = false;
  redraw(byId("finding"), parts);
}
