// Builds the site into dist/. Every asset is named by its contents, so none goes stale in a cache.
//
//     node tools/build.js [--downloads FOLDER]

/** @import { Asset, Assets } from "../src/messages.js" */
import { createHash } from "node:crypto";
import { existsSync, mkdirSync, readFileSync, readdirSync, renameSync, rmSync, statSync, writeFileSync } from "node:fs";
import { builtinModules } from "node:module";
import { join, parse, resolve } from "node:path";
import { fileURLToPath } from "node:url";
import { parseArgs } from "node:util";
import { gzipSync } from "node:zlib";
import { buildSync } from "esbuild";
import { cargo } from "./cargo.js";
import { withDownloads } from "./downloads.js";
import { licences } from "./licences.js";

const { values: options } = parseArgs({ options: { downloads: { type: "string" } } });
const root = fileURLToPath(new URL("..", import.meta.url));
const dist = join(root, "dist");
const folder = join(dist, "assets");
/** @type {Set<string>} */
const written = new Set();

const hash = (/** @type {string | Buffer} */ contents) =>
  createHash("sha256").update(contents).digest("hex").slice(0, 12);

/**
 * @param {string} name
 * @param {string | Buffer} contents
 * @param {(contents: string | Buffer) => string | Buffer} encode
 * @returns {Asset}
 */
function store(name, contents, encode = (same) => same) {
  const path = `${parse(name).name}-${hash(contents)}${parse(name).ext}`;
  const file = join(folder, path);
  if (!existsSync(file)) {
    writeFileSync(`${file}.part`, encode(contents));
    renameSync(`${file}.part`, file);
  }
  written.add(path);
  return { path, bytes: statSync(file).size };
}

/**
 * Not named `.gz`, which some hosts have the browser unpack on the way.
 * @param {string} name
 * @param {string | Buffer} contents
 */
const pack = (name, contents) => store(`${name}.bin`, contents, gzipSync);

/**
 * @param {string} entry
 * @param {Record<string, unknown>} constants
 */
function bundle(entry, constants = {}) {
  const values = Object.entries({ ...constants, "import.meta.url": "file:///" });
  const { outputFiles } = buildSync({
    absWorkingDir: root,
    entryPoints: [join("src", entry)],
    bundle: true,
    minify: true,
    write: false,
    format: "iife",
    target: "es2023",
    charset: "utf8",
    loader: { ".py": "text", ".cpp": "text", ".java": "text" },
    // The runtimes import these only under Node.
    external: ["node:*", "ws", "fs", "fs/promises"],
    define: Object.fromEntries(values.map(([name, value]) => [name, JSON.stringify(value)])),
  });
  return outputFiles[0].text;
}

/**
 * @param {string} name
 * @param {string} from A folder in node_modules.
 * @param {string[]} files
 */
function runtime(name, from = "", files = []) {
  const packed = files.map((file) => [file, pack(file, readFileSync(join(root, "node_modules", from, file)))]);
  const worker = bundle(`sandbox/${name}.js`, { NODE_MODULES: builtinModules });
  return { "worker.js": pack(`${name}.js`, worker), ...Object.fromEntries(packed) };
}

const source = (/** @type {string} */ path) => readFileSync(join(root, "src", path), "utf8");

mkdirSync(folder, { recursive: true });
const modules = join(cargo("build", "--release"), "release");
const rust = (/** @type {string} */ name) => pack(name, readFileSync(join(modules, name)));

/** @type {Assets} */
const ASSETS = {
  judge: { "judge.wasm": rust("judge.wasm") },
  python: runtime("python", "pyodide", ["pyodide.asm.wasm", "python_stdlib.zip", "pyodide-lock.json"]),
  clang: runtime("clang", "@yowasp/clang/gen", [
    "llvm-resources.tar",
    ...["", "2", "3", "4"].map((number) => `llvm.core${number}.wasm`),
  ]),
  wasi: runtime("wasi"),
  javascript: runtime("javascript"),
};
const address = (/** @type {Asset} */ { path }) => `assets/${path}`;
const script = `<script>${bundle("sandbox/frame.js")}</script>`.replaceAll("&", "&amp;").replaceAll('"', "&quot;");
const frame = source("sandbox/frame.html").replace("%script%", () => script);
const PATHS = {
  rules: address(rust("boards.wasm")),
  worker: address(store("judge.js", bundle("judge/worker.js", { ASSETS }))),
  sandbox: address(store("sandbox.html", frame)),
};
/** @type {Record<string, string>} */
const links = {
  rules: PATHS.rules,
  page: address(store("page.js", bundle("page/main.js", { PATHS }))),
  style: address(store("site.css", bundle("styles/site.css"))),
  icon: address(store("icon.svg", source("icon.svg"))),
};
let page = source("index.html").replace(/%(\w+)%/g, (_, name) => links[name]);
rmSync(join(dist, "downloads"), { recursive: true, force: true });
// npm runs a script in its package's folder, and says where it was itself run.
if (options.downloads) page = withDownloads(page, resolve(process.env.INIT_CWD ?? "", options.downloads), dist);
writeFileSync(join(dist, "index.html"), page);
const KEPT = { version: hash(page), paths: Object.values({ ...links, ...PATHS }) };
writeFileSync(join(dist, "offline.js"), bundle("offline.js", { KEPT }));
writeFileSync(join(dist, "licences.txt"), licences(root));
for (const name of readdirSync(folder)) if (!written.has(name)) rmSync(join(folder, name));
console.log(`Built ${dist}`);
