// Java cannot run in a browser, so its users get one file that judges it in their IDE.

/** @import { Hunt, Rules } from "./rules.js" */
/** @import { Words } from "./words.js" */
import TEMPLATE from "../SharkJudge.java";
import { boardAsSubject } from "./address.js";
import { byId, showText } from "./elements.js";

const COMMENT_OR_LITERAL = /\/\/.*|\/\*[^]*?\*\/|"(?:\\.|[^"\\\n])*"|'(?:\\.|[^'\\\n])*'/g;
const NAME = String.raw`[\p{L}\p{N}_$]+`;

/**
 * The package of a source, and the binary name of its class with `main`.
 * @param {string} name The file's.
 * @param {string} text
 */
function outline(name, text) {
  const code = text.replace(COMMENT_OR_LITERAL, " ");
  const inPackage = new RegExp(String.raw`^\s*package\s+((?:${NAME}|\.)+)\s*;`, "u").exec(code)?.[1];
  const parts = new RegExp(
    String.raw`\b(?:class|enum|record|interface)\s+(${NAME})[^{]*\{|[{}]|\bvoid\s+main\s*\(`,
    "gu",
  );
  /** @type {(string | undefined)[]} */
  const around = [];
  for (const [part, type] of code.matchAll(parts)) {
    if (part === "}") around.pop();
    else if (part.endsWith("{")) around.push(type);
    else break;
  }
  // From Java 25, methods may stand alone. Their class is named after the file.
  return { inPackage, classes: around.map(String), file: name.replace(/\.\w+$/, "") };
}

/**
 * Shows how to judge this source, with a link to a file that is written for it.
 * @param {{ name: string, text: string, input?: string }} code
 * @param {Rules} rules
 * @param {Words} words
 */
export function offerJavaJudge({ name, text, input }, rules, words) {
  const { inPackage, classes, file } = outline(name, text);
  const main = [inPackage, classes.join("$") || file].filter(Boolean).join(".");
  const literal = (/** @type {string} */ value) => JSON.stringify(value);
  const withAnswer = (/** @type {[string, number]} */ [board, answer]) => literal(`${boardAsSubject(board)} ${answer}`);
  const own = input && withAnswer([input, /** @type {Hunt} */ (rules.hunt(input)).answer]);
  const source = TEMPLATE.replace("// PACKAGE", () => (inPackage ? `package ${inPackage};` : ""))
    .replace('"Main"; // PROGRAM', () =>
      classes.length > 0
        ? `${classes[0]}.class.getName() + ${literal(
            classes
              .slice(1)
              .map((inner) => `$${inner}`)
              .join(""),
          )};`
        : `${literal(main)};`,
    )
    .replace('"SITE"', () => literal(new URL("#board/", location.href).href))
    .replace("null; // OWN", () => `${own ?? null};`)
    .replace('"SUITE"', () => rules.suite().map(withAnswer).join(",\n        "))
    .replace(/words\("(\w+)"\)/g, (_, key) => literal(rules.words[words.lang][key]))
    // So that it reads the same in any encoding.
    .replace(/[^\0-\x7f]/g, (letter) => `\\u${letter.charCodeAt(0).toString(16).padStart(4, "0")}`);
  const link = /** @type {HTMLAnchorElement} */ (byId("java-file"));
  URL.revokeObjectURL(link.href);
  link.href = URL.createObjectURL(new Blob([source], { type: "text/x-java" }));
  showText("java-put", words.say("site_java_put", { class: main }));
  byId("java-own").hidden = !input;
}
