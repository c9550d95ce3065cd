// Ends a program that reaches outside its folder. `../guard.rs` says what it refuses and prints.
//
// Node's own permission model differs from version to version, and before 25 leaves the network open.

"use strict";

const fs = require("fs");
const Module = require("module");
const path = require("path");
const { fileURLToPath } = require("url");

/** The acts that a function of `fs` does to its first arguments, in each of its three forms. */
const ACTS = {
  read: "createReadStream glob openAsBlob opendir readFile readdir watch",
  write: "appendFile chmod chown createWriteStream lchmod lchown lutimes mkdir mkdtemp truncate utimes writeFile",
  removal: "rm rmdir unlink",
  "read write": "copyFile cp",
  "write write": "link rename symlink",
  open: "open",
};
const DEVICE = /^(\/dev\/(null|std(in|out|err)|fd\/\d|u?random|zero)|\/proc\/self\/fd\/\d|(\\\\\.\\)?(nul|con))$/i;
const WRITING = fs.constants.O_WRONLY | fs.constants.O_RDWR | fs.constants.O_CREAT | fs.constants.O_TRUNC;
const MOST_FRAMES = 5;

const { existsSync, writeSync } = fs;
const folder = process.cwd();
/** The build's folder, and those of installed packages. */
const readable = [path.dirname(folder), ...Reflect.get(Module, "globalPaths")];

/**
 * @param {string} act
 * @param {string} call
 * @returns {never}
 */
function refuse(act, call, name = "") {
  Error.stackTraceLimit = 50;
  const frames = String(new Error().stack).split("\n").slice(1);
  const own = frames.filter((frame) => !/node:|<anonymous>\)|shark_(guard|host)/.test(frame)).slice(0, MOST_FRAMES);
  writeSync(2, `\nshark: refused ${act} by ${call}: ${name}\n${own.join("\n")}\n`);
  process.removeAllListeners("exit");
  process.exit(1);
}

/**
 * @param {string} act
 * @param {string} call
 * @param {unknown} file
 */
function check(act, call, file) {
  if (!(typeof file === "string" || file instanceof URL || file instanceof Uint8Array)) return;
  const name = file instanceof URL ? fileURLToPath(file) : Buffer.from(file).toString();
  const whole = path.resolve(name) + path.sep;
  const allowed = act === "read" ? readable : [folder];
  if (allowed.some((root) => whole.startsWith(root + path.sep)) || (act !== "removal" && DEVICE.test(name))) return;
  // A file that is not there is missed as it would be at an online judge.
  if (act !== "read" || existsSync(name)) refuse(act, call, name);
}

/**
 * @param {any} owner
 * @param {string} name
 * @param {(...parameters: any[]) => void} first
 */
function before(owner, name, first) {
  if (typeof owner[name] !== "function") return;
  owner[name] = new Proxy(owner[name], {
    apply(real, receiver, parameters) {
      first(...parameters);
      return Reflect.apply(real, receiver, parameters);
    },
  });
}

/**
 * @param {string} act
 * @param {object} owner
 * @param {string} names
 */
function forbid(act, owner, names) {
  for (const name of names.split(" ")) before(owner, name, () => refuse(act, name));
}

/** @param {unknown} flags */
function actOfOpening(flags) {
  const writes = typeof flags === "number" ? flags & WRITING : typeof flags === "string" && /[wa+]/.test(flags);
  return writes ? "write" : "read";
}

for (const [acts, names] of Object.entries(ACTS)) {
  for (const name of names.split(" ")) {
    const first = (/** @type {unknown[]} */ ...parameters) => {
      const each = acts === "open" ? [actOfOpening(parameters[1])] : acts.split(" ");
      each.forEach((act, index) => [parameters[index]].flat().forEach((file) => check(act, name, file)));
    };
    before(fs, name, first);
    before(fs, `${name}Sync`, first);
    before(fs.promises, name, first);
  }
}
// Older versions have no hooks, and load modules through the functions above.
Reflect.get(
  Module,
  "registerHooks",
)?.({
  load(/** @type {string} */ url, /** @type {unknown} */ context, /** @type {Function} */ next) {
    if (url.startsWith("file:")) check("read", "import", new URL(url));
    return next(url, context);
  },
});
before(process, "loadEnvFile", (file) => check("read", "loadEnvFile", file));

const [net, dns] = [require("net"), require("dns")];
forbid("connection", net.Socket.prototype, "connect");
forbid("connection", net.Server.prototype, "listen");
forbid("connection", require("dgram").Socket.prototype, "bind connect send");
forbid("connection", globalThis, "fetch");
for (const owner of [dns, dns.promises, dns.Resolver.prototype, dns.promises.Resolver.prototype]) {
  const queries = Object.keys(owner).filter((name) => /^(lookup|resolve|reverse)/.test(name));
  forbid("connection", owner, queries.join(" "));
}
before(process, "kill", (id) => id === process.ppid && refuse("signal", "kill"));
const children = require("child_process");
forbid("process", children, "execFileSync execSync spawnSync");
forbid("process", Reflect.get(children.ChildProcess, "prototype"), "spawn");
forbid("process", process, "execve");
forbid("call", process, "binding dlopen");
Module.syncBuiltinESMExports();
