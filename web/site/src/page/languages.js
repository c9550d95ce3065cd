// The languages that the editor knows, and telling them apart.

import { cpp } from "@codemirror/lang-cpp";
import { java } from "@codemirror/lang-java";
import { javascript } from "@codemirror/lang-javascript";
import { python } from "@codemirror/lang-python";
import PYTHON_EXAMPLE from "../../examples/wrong.py";
import CPP_EXAMPLE from "../../examples/wrong.cpp";

/** The first extension is the usual one. `sign` is something that only its sources have, and `hint` something that
 * mostly they do. */
export const LANGUAGES = [
  {
    name: "Python",
    extensions: ["py", "py3", "pyw"],
    mode: python,
    sign: /^[ \t]*(def \w+\(.*:|from [\w.]+ import |import [\w, ]+$|for .* in .*: *$)|^print\(/m,
    hint: /^[ \t]*(while|if|elif|else|try|class|with)\b[^;{]*?:[ \t]*(#.*|pass)?$|\binput\(\)/m,
    example: PYTHON_EXAMPLE,
  },
  {
    name: "C++",
    extensions: ["cpp", "cc", "cxx", "c++"],
    mode: cpp,
    sign: /^[ \t]*#\s*include\s*<(\w+|bits\/stdc\+\+\.h)>|^[ \t]*using namespace/m,
    hint: /\bint\s+main\s*\(|\bstd::/,
    example: CPP_EXAMPLE,
  },
  { name: "C", extensions: ["c"], mode: cpp, sign: /^[ \t]*#\s*include\s*[<"]/m },
  {
    name: "JavaScript",
    extensions: ["js", "cjs", "mjs"],
    mode: javascript,
    sign: /\brequire\(["'`]|\bconsole\.log\(|\bprocess\.std(in|out)\b/,
  },
  {
    name: "Java",
    extensions: ["java"],
    mode: java,
    sign: /\bvoid\s+main\s*\(\s*(final\s+)?String|^import (module |static )?java\.|\b(System\.out|IO)\.print.*;/m,
    hint: /\bvoid\s+main\s*\(/,
  },
  { name: "Kotlin", extensions: ["kt"], mode: java, sign: /^fun main\(/m },
  { name: "Rust", extensions: ["rs"], mode: cpp, sign: /^fn main\(/m },
];

/** @typedef {(typeof LANGUAGES)[number]} Language */

/** @param {string} name */
export function languageOfFile(name) {
  const extension = name.slice(name.lastIndexOf(".") + 1).toLowerCase();
  return LANGUAGES.find(({ extensions }) => extensions.includes(extension));
}

/** @param {string} text */
export function guessLanguage(text) {
  return LANGUAGES.find(({ sign }) => sign.test(text)) ?? LANGUAGES.find(({ hint }) => hint?.test(text));
}

/** @param {Language} language */
export function usualName({ extensions: [extension] }) {
  return extension === "java" ? "Main.java" : `main.${extension}`;
}
