import js from "@eslint/js";
import globals from "globals";

export default [
  js.configs.recommended,
  {
    // These files are joined into one script. The type checker follows names across them.
    files: ["*.js"],
    languageOptions: { sourceType: "script" },
    rules: { "no-undef": "off", "no-unused-vars": ["error", { vars: "local" }] },
  },
  { files: ["tests/**"], languageOptions: { globals: { ...globals.node, ...globals.browser } } },
];
