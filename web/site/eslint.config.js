import js from "@eslint/js";

export default [
  { ignores: ["dist", "wasm"] },
  js.configs.recommended,
  // The type checker knows each name, and where it is defined.
  { rules: { "no-undef": "off", "no-unused-vars": ["error", { argsIgnorePattern: "^_" }] } },
];
