// A right solution that reads its input as most Node solutions do.
const numbers = require("fs").readFileSync("/dev/stdin").toString().trim().split(/\s+/).map(Number);
const DOWN = [-1, -1, 0, 1, 1, 1, 0, -1];
const RIGHT = [0, -1, -1, -1, 0, 1, 1, 1];

function step(cell, heading) {
  const [row, col] = [(cell >> 2) + DOWN[heading], (cell & 3) + RIGHT[heading]];
  return row >= 0 && row < 4 && col >= 0 && col < 4 ? row * 4 + col : -1;
}

function hunt(before, shark) {
  const sea = before.map((fish) => ({ ...fish }));
  const { id: meal, heading } = sea[shark];
  sea[shark].id = 0;
  for (let id = 1; id <= 16; id++) {
    const from = sea.findIndex((fish) => fish.id === id);
    if (from < 0) continue;
    while ([-1, shark].includes(step(from, sea[from].heading))) sea[from].heading = (sea[from].heading + 1) % 8;
    const to = step(from, sea[from].heading);
    [sea[from], sea[to]] = [sea[to], sea[from]];
  }
  let best = 0;
  for (let cell = step(shark, heading); cell >= 0; cell = step(cell, heading)) {
    if (sea[cell].id) best = Math.max(best, hunt(sea, cell));
  }
  return meal + best;
}

const board = Array.from({ length: 16 }, (_, cell) => ({ id: numbers[2 * cell], heading: numbers[2 * cell + 1] - 1 }));
console.log(hunt(board, 0));
