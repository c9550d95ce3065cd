const IMPORT = /^import\s*(?:([\w$]+)\s*,?\s*)?(?:\*\s*as\s+([\w$]+)\s*|(\{[^}]*\})\s*)?from\s*(["'][^"']+["']);?/gm;

/**
 * A module's `import` lines as calls of `require`, on the same lines. A true module would run only once.
 * @param {string} text
 */
export function importsAsRequires(text) {
  const declare = (/** @type {string[]} */ ...[whole, name, namespace, members, from]) => {
    const targets = [name, namespace, members?.replace(/\s+as\s+/g, ": ").replace(/\s+/g, " ")].filter(Boolean);
    const breaks = whole.replace(/[^\n]/g, "");
    return `const ${targets.map((target) => `${target} = require(${from})`).join(", ")};${breaks}`;
  };
  return text.replace(IMPORT, declare).replace(/^export\s+(?=const|let|var|function|class|async)/gm, "");
}
