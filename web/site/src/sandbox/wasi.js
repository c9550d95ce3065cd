// Running what clang.js built: a fresh instance and a fresh folder for every run.

/** @import { Ending, Job, TextFile } from "../messages.js" */
import { ConsoleStdout, Directory, File, OpenFile, PreopenDirectory, WASI } from "@bjorn3/browser_wasi_shim";
import { ended } from "../run.js";
import { ON_NULL_POINTER, STACK_BYTES } from "./layout.js";
import { Meter } from "./meter.js";
import { serve } from "./serve.js";

/** What `system("pause")` gives on Linux: the shell's 127, as a wait status. */
const COMMAND_NOT_FOUND = 127 << 8;

// The shim copies a whole file at each write to it, and a trace is thousands of writes. This keeps room to spare.
const { fd_write: write } = OpenFile.prototype;
OpenFile.prototype.fd_write = function (/** @type {Uint8Array} */ bytes) {
  const { data } = this.file;
  const end = Number(this.file_pos) + bytes.length;
  if (end > data.length) {
    const hasRoom = end <= data.buffer.byteLength;
    this.file.data = new Uint8Array(hasRoom ? data.buffer : new ArrayBuffer(2 * end), 0, end);
    if (!hasRoom) this.file.data.set(data);
  }
  return write.call(this, bytes);
};

serve(() => async ({ binary }) => {
  const module = await WebAssembly.compile(/** @type {Uint8Array<ArrayBuffer>} */ (binary));
  // Only the build with the checks has lines.
  const hasLines = WebAssembly.Module.customSections(module, ".debug_line").length > 0;
  return { built: ended({ status: 0 }), run: (job) => run(module, hasLines, job) };
});

/**
 * @param {WebAssembly.Module} module
 * @param {boolean} hasLines
 * @param {Job} job
 */
function run(module, hasLines, job) {
  const root = new PreopenDirectory("/", new Map());
  for (const file of [...job.files, /** @type {TextFile} */ (["dev/stdin", job.input])]) add(root.dir, file);
  const stdin = new OpenFile(new File(new TextEncoder().encode(job.input)));
  const streams = [
    stdin,
    new ConsoleStdout((bytes) => meter.print(bytes)),
    new ConsoleStdout((bytes) => meter.complain(bytes)),
  ];
  const wasi = new WASI(["program"], [], [...streams, root], { debug: false });
  let reason = "";
  const instance = new WebAssembly.Instance(module, {
    wasi_snapshot_preview1: {
      ...wasi.wasiImport,
      // A write is our only chance to stop a program and keep what it has written.
      fd_write(/** @type {number[]} */ ...words) {
        if (meter.isOver()) throw new Error("over a limit");
        return wasi.wasiImport.fd_write(...words);
      },
    },
    env: {
      system: () => COMMAND_NOT_FOUND,
      [ON_NULL_POINTER]() {
        reason = "use of a null pointer";
        throw new Error(reason);
      },
    },
  });
  const exports = /** @type {{ memory: WebAssembly.Memory, _start(): void }} */ (instance.exports);

  const meter = new Meter(job);
  /** @type {Ending} */
  let ending;
  let calls = "";
  try {
    ending = { status: wasi.start({ exports }) & 255 };
  } catch (error) {
    ending = { signal: signal(String(error)) };
    if (hasLines && (reason || ending.signal === "SIGABRT") && error instanceof Error) calls = error.stack ?? "";
  }
  // Memory is counted when asked for, not when touched, so only a run that dies is charged with it.
  if ("signal" in ending && exports.memory.buffer.byteLength - STACK_BYTES > job.memory) ending = "memory";
  const finished = meter.finish(ending, (path) => {
    const found = root.path_lookup(path, 0).inode_obj;
    return found instanceof File ? found.data : undefined;
  });
  const offsets = [...calls.matchAll(/wasm-function\[\d+\]:(0x[\da-f]+)/g)].map(([, offset]) => Number(offset));
  return { ...finished, offsets, reason, leftInputUnread: stdin.file_pos === 0n };
}

/**
 * The signal that the same fault raises on Linux, where a full stack has none of its own. Each browser words its
 * traps in its own way.
 * @param {string} trap
 */
function signal(trap) {
  if (/call stack|too much recursion/i.test(trap)) return "STACK_OVERFLOW";
  if (/unreachable/i.test(trap)) return "SIGABRT";
  return /by zero|integer overflow|unrepresentable/i.test(trap) ? "SIGFPE" : "SIGSEGV";
}

/**
 * @param {Directory} root
 * @param {TextFile} file
 */
function add(root, [path, text]) {
  const names = path.split("/").filter((name) => name !== ".");
  let folder = root;
  for (const name of names.slice(0, -1)) {
    if (!folder.contents.has(name)) folder.contents.set(name, new Directory([]));
    folder = /** @type {Directory} */ (folder.contents.get(name));
  }
  folder.contents.set(names[names.length - 1], new File(new TextEncoder().encode(text)));
}
