// Compiling C and C++ to WebAssembly, with the command's own arguments and a few more.

/** @import { Tree } from "@yowasp/clang" */
/** @import { Run, TextFile } from "../messages.js" */
import { ended } from "../run.js";
import { MOST_MEMORY_BYTES, ON_NULL_POINTER, STACK_BYTES } from "./layout.js";
import { headerAgainstClashes } from "./name-clashes.js";
import { precompiled } from "./precompiled.js";
import { serve } from "./serve.js";
import { addressesIn, describeTrap } from "./traps.js";

const IMPORTS = "imports.txt";
const CLASHES = "judge_clashes.h";
const ARGUMENTS = [
  // The compiler and the linker are given the same ones.
  "-Qunused-arguments",
  // This C++ library has none.
  "-fno-exceptions",
  // A loop that never ends should hang, and not be taken out.
  "-fno-finite-loops",
  // Address 0 is ordinary memory here. wasi.js crashes in its place.
  ...["-Xclang", "-fsanitize=null"],
  ...["-D_WASI_EMULATED_PROCESS_CLOCKS", "-lwasi-emulated-process-clocks"],
  ...["-D_WASI_EMULATED_SIGNAL", "-lwasi-emulated-signal", "-lc-printscan-long-double"],
  `-Wl,--stack-first,-z,stack-size=${STACK_BYTES},--max-memory=${MOST_MEMORY_BYTES}`,
  `-Wl,--allow-undefined-file=${IMPORTS}`,
];

serve(async () => {
  // It takes hold of `fetch` as it loads, so not before ours is in place.
  const { commands, Exit } = await import("@yowasp/clang");
  await commands.clang(undefined, {}, { fetchProgress() {} });

  /**
   * @param {TextFile[]} files
   * @param {string} name The compiler's.
   * @param {string[]} words
   */
  async function build(files, name, words) {
    const decoder = new TextDecoder();
    let stderr = "";
    const write = (/** @type {Uint8Array | null} */ bytes) => {
      if (bytes) stderr += decoder.decode(bytes, { stream: true });
    };
    const folder = tree([...files, [IMPORTS, `${ON_NULL_POINTER}\nsystem\n`]]);
    const compiler = name === "clang" ? commands.clang : commands["clang++"];
    try {
      const options = { stdout: write, stderr: write, decodeASCII: false };
      const units = words.filter((word) => /\.(c|cpp)$/.test(word));
      const rest = words.filter((word, index) => !units.includes(word) && word !== "-o" && words[index - 1] !== "-o");
      const flags = [...rest, ...ARGUMENTS, ...(words.includes("-gline-tables-only") ? [] : ["-Wl,--strip-all"])];
      /**
       * To standard output, since this compiler copies a whole file at each write to it.
       * @param {string[]} first
       * @param {Tree} more
       * @param {typeof write} complain
       */
      const compile = async (first, more, complain = () => {}) => {
        /** @type {Uint8Array<ArrayBuffer>[]} */
        const parts = [];
        const stdout = (/** @type {Uint8Array | null} */ bytes) => bytes && parts.push(bytes.slice());
        await compiler(
          [...first, "-c", "-o", "-", ...flags],
          { ...folder, ...more },
          { ...options, stdout, stderr: complain },
        );
        return new Uint8Array(await new Blob(parts).arrayBuffer());
      };
      for (const unit of units) {
        const headers = name === "clang++" ? await precompiled(unit, files, flags, compile) : undefined;
        folder[`${unit}.o`] = await compile([unit, ...(headers?.words ?? [])], headers?.more ?? {}, write);
      }
      const objects = units.map((unit) => `${unit}.o`);
      const made = /** @type {Tree} */ (await compiler([...objects, "-o", "program", ...flags], folder, options));
      const binary = /** @type {Uint8Array<ArrayBuffer>} */ (made.program);
      // A repair's build leaves out a pass that a jump into a loop needs.
      return { built: ended({ status: WebAssembly.validate(binary) ? 0 : 1 }, { stderr, binary }) };
    } catch (error) {
      if (error instanceof Exit) return { built: ended({ status: error.code }, { stderr, beyond: beyond(stderr) }) };
      return { built: ended("memory", { stderr, beyond: "slowCompiler", isSpent: true }) };
    }
  }

  /**
   * @param {Uint8Array} binary
   * @param {string[]} words The trap's reason if that is known, and its offsets.
   */
  async function locate(binary, [reason, ...offsets]) {
    let calls = "";
    const stdout = (/** @type {Uint8Array | null} */ bytes) => (calls += new TextDecoder().decode(bytes ?? undefined));
    await commands.addr2line(
      ["-f", "-i", "-e", "program", ...addressesIn(binary, offsets.map(Number))],
      { program: binary },
      { stdout },
    );
    return { built: ended({ status: 0 }, { stdout: describeTrap(calls, reason) }) };
  }

  return async ({ files, binary }, [name, ...words]) => {
    if (binary) return locate(binary, words);
    const first = await build(files, name, words);
    if (first.built.binary || first.built.isSpent) return first;
    const named = files.filter(([path]) => words.includes(path));
    const header = headerAgainstClashes(first.built.stderr, named.map(([, text]) => text).join("\n"));
    return header ? build([...files, [CLASHES, header]], name, ["-include", CLASHES, ...words]) : first;
  };
});

/**
 * Whether an error comes of what this toolchain lacks.
 * @param {string} errors
 * @returns {Run["beyond"]}
 */
function beyond(errors) {
  if (/error: cannot use '\w+' with exceptions disabled/.test(errors)) return "exceptions";
  // The library has the standard's plain headers, such as <vector>, so another plain name is misspelt.
  // A function of the learner's own C++ is named with its parameters.
  const [, header, symbol] =
    /fatal error: '(.+[./].+)' file not found|undefined symbol: (?!_*main)(\w+)$/m.exec(errors) ?? [];
  return (header ?? symbol) ? { lacks: header ?? symbol } : undefined;
}

/** @param {TextFile[]} files */
function tree(files) {
  /** @type {Tree} */
  const root = {};
  for (const [path, text] of files) {
    const names = path.split("/");
    const folder = names.slice(0, -1).reduce((parent, name) => /** @type {Tree} */ (parent[name] ??= {}), root);
    folder[names[names.length - 1]] = text;
  }
  return root;
}
