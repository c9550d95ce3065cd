// Reading a page as its user does.

export const sentence = (page) => page.textContent(".sentence:visible");
export const address = (page, fragment) => page.waitForFunction((hash) => location.hash === hash, fragment);
export const control = (page, name) => page.locator(`button[aria-label="${name}"]:visible`);
export const texts = (page, selector) => page.locator(selector).allTextContents();
export const style = (page, selector, name) => page.$eval(selector, (node, name) => getComputedStyle(node)[name], name);

/** A sea as drawn, from its creatures' labels: one string for each cell. */
export async function drawn(page, sea = ".water") {
  const creatures = page.locator(`${sea} .creature:not(.gone)`);
  const labels = await creatures.evaluateAll((nodes) => nodes.map((node) => node.getAttribute("aria-label")));
  const cells = Array(16).fill("·");
  for (const label of labels) {
    const [, name, row, col, arrow] = label.match(/^(.+) \((\d),(\d)\) (.?)/);
    cells[4 * row + Number(col)] = (name === "the shark" ? "S" : name) + arrow;
  }
  return cells;
}

/** The cells outlined as wrong, by their index. */
export function marked(page, sea = ".water") {
  return page.locator(`${sea} .wrong`).evaluateAll((nodes) => nodes.map((node) => Number(node.dataset.cell)));
}

/** Whether its top, its middle and its bottom are on the screen, with nothing over them. */
export function isInView(page, selector) {
  return page.$eval(selector, (node) => {
    const { top, height } = node.getBoundingClientRect();
    // A line of source may be wider than its box.
    const { left, width } = (node.closest(".source") ?? node).getBoundingClientRect();
    const x = left + width / 2;
    return [top + 2, top + height / 2, top + height - 2].every((y) =>
      node.contains(node.getRootNode().elementFromPoint(x, y)),
    );
  });
}
