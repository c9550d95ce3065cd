// The page's state (a hunt, and a step within it) and the controls that change it.

/** Milliseconds that a fish's move stays on screen at normal speed. */
const STEP_TIME = 800;

const slider = /** @type {HTMLInputElement} */ (byId("slider"));
const speed = /** @type {HTMLSelectElement} */ (byId("speed"));
const keysDialog = /** @type {HTMLDialogElement} */ (byId("keys"));
const seaView = new SeaView((child) => go(child, 0));
const treeView = new TreeView((position) => go(position, Infinity));

let line = lineThrough(0);
let steps = framesOf(line);
let cursor = 0;
/** @type {Frame | undefined} */
let shown;
/** @type {number | undefined} */
let playTimer;
/** @type {number | undefined} */
let addressTimer;

function nextPosition() {
  return line.at(line.indexOf(steps[cursor].position) + 1);
}

function render() {
  const frame = steps[cursor];
  const sentence = sentenceFor(frame);
  const heading = frame.kind === "start" ? "" : say("meal_number", { number: line.indexOf(frame.position) + 1 });
  seaView.show(frame, shown, nextPosition());
  treeView.show(frame.position, line);
  showEaten(frame);
  showJumps(frame.position, nextPosition(), (child) => go(child, 0));
  byId("sentence").replaceChildren(html("strong", {}, heading), sentence);
  slider.max = String(steps.length - 1);
  slider.value = String(cursor);
  slider.ariaValueText = sentence;
  shown = frame;
  // Browsers limit how often the address may change, and dragging the slider would pass the limit.
  clearTimeout(addressTimer);
  addressTimer = setTimeout(() => history.replaceState(null, "", `#${fragmentOf(frame)}`), 100);
}

/** @param {number} index */
function seek(index) {
  setPlaying(false);
  cursor = Math.max(0, Math.min(steps.length - 1, index));
  render();
}

/**
 * @param {number} position
 * @param {number} step Past the last step means the shark's choice.
 * @param {number[]} through The hunt to follow from there.
 */
function go(position, step, through = line.includes(position) ? line : lineThrough(position)) {
  line = through;
  steps = framesOf(line);
  seek(steps.findLastIndex((frame) => frame.position === position && frame.step <= step));
}

/** @param {1 | -1} direction */
function stepByMeal(direction) {
  let index = cursor + direction;
  while (steps[index] && steps[index].kind !== "choice") index += direction;
  seek(index);
}

/**
 * Picks another jump from here or, where there is no choice, the next branch of the last fork.
 * @param {1 | -1} direction
 */
function chooseBranch(direction) {
  const { position } = steps[cursor];
  const fork = pathTo(position).findLast((index) => positions[index].children.length > 1);
  if (fork === undefined) return;
  const { children } = positions[fork];
  const taken = children.findIndex((child) => line.includes(child));
  const branch = children[(taken + direction + children.length) % children.length];
  go(fork, Infinity, lineThrough(branch));
}

/** @param {boolean} playing */
function setPlaying(playing) {
  clearTimeout(playTimer);
  playTimer = playing ? setTimeout(playOn) : undefined;
  byId("play").classList.toggle("playing", playing);
  label(byId("play"), say(playing ? "page_pause" : "page_play"));
  // A screen reader cannot keep up with playback.
  byId("sentence").ariaLive = playing ? "off" : "polite";
}

function playOn() {
  cursor = (cursor + 1) % steps.length;
  render();
  const { kind, turn } = steps[cursor];
  const beats = kind === "swim" && !turn ? 1 : 1.6;
  if (cursor === steps.length - 1) setPlaying(false);
  else playTimer = setTimeout(playOn, (beats * STEP_TIME) / Number(speed.value));
}

function togglePlaying() {
  setPlaying(playTimer === undefined);
}

function compare() {
  byId("comparison").hidden = false;
  const parting = greedyParting();
  if (parting) go(parting.best[parting.shared - 1], Infinity, parting.best);
}

/** @param {Lang} chosen */
function setLanguage(chosen) {
  lang = chosen;
  translatePage();
  treeView.translate();
  showComparison((hunt, position) => go(position, 0, hunt));
  showFinding(go);
  seek(cursor);
}

function switchLanguage() {
  setLanguage(lang === "en" ? "ko" : "en");
}

function switchTheme() {
  const { dataset } = document.documentElement;
  const isDark = dataset.theme ? dataset.theme === "dark" : matchMedia("(prefers-color-scheme: dark)").matches;
  dataset.theme = isDark ? "light" : "dark";
}

function applySpeed() {
  document.body.style.setProperty("--beat", `${(0.45 * STEP_TIME) / Number(speed.value)}ms`);
}

function goToAddress() {
  const { position, step } = parseFragment(location.hash.slice(1));
  go(position, step);
}

/** @type {Record<string, () => void>} */
const clicks = {
  first: () => seek(0),
  "previous-meal": () => stepByMeal(-1),
  "previous-step": () => seek(cursor - 1),
  play: togglePlaying,
  "next-step": () => seek(cursor + 1),
  "next-meal": () => stepByMeal(1),
  last: () => seek(Infinity),
  compare,
  language: switchLanguage,
  theme: switchTheme,
  "show-keys": () => keysDialog.showModal(),
};

/**
 * By key code, so that they work under a Korean input method too.
 * @type {Record<string, () => void>}
 */
const keys = {
  ArrowLeft: clicks["previous-step"],
  ArrowRight: clicks["next-step"],
  "Shift+ArrowLeft": clicks["previous-meal"],
  "Shift+ArrowRight": clicks["next-meal"],
  ArrowUp: () => chooseBranch(-1),
  ArrowDown: () => chooseBranch(1),
  Home: clicks.first,
  End: clicks.last,
  Space: togglePlaying,
  KeyG: compare,
  KeyL: switchLanguage,
};

/** @param {KeyboardEvent} event */
function onKey(event) {
  const belongsToControl =
    event.target === speed || (event.code === "Space" && event.target instanceof HTMLButtonElement);
  if (belongsToControl || keysDialog.open || event.ctrlKey || event.metaKey || event.altKey) return;
  const action = event.key === "?" ? clicks["show-keys"] : keys[(event.shiftKey ? "Shift+" : "") + event.code];
  if (!action) return;
  event.preventDefault();
  action();
}

for (const [id, action] of Object.entries(clicks)) byId(id).addEventListener("click", action);
slider.addEventListener("input", () => seek(slider.valueAsNumber));
speed.addEventListener("change", applySpeed);
addEventListener("keydown", onKey);
addEventListener("hashchange", goToAddress);

applySpeed();
if (location.hash) goToAddress();
else if (data.finding?.parting) go(data.finding.parting.position, data.finding.parting.step);
else if (data.opening !== null) go(data.opening, Infinity);
setLanguage(lang);
// Only now may things glide: the first frame should simply be there.
requestAnimationFrame(() => requestAnimationFrame(() => document.body.classList.add("ready")));
