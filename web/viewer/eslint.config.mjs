import js from "@eslint/js";
import globals from "globals";

export default [
  js.configs.recommended,
  { languageOptions: { globals: globals.browser } },
  {
    // The single-file page joins these modules by dropping their import lines.
    files: ["src/*.js"],
    rules: {
      "no-restricted-syntax": [
        "error",
        { selector: "ImportDefaultSpecifier, ImportNamespaceSpecifier", message: "Import names one by one." },
        { selector: "ImportExpression", message: "The page cannot load a module." },
      ],
    },
  },
  { files: ["tests/**", "tools/**"], languageOptions: { globals: globals.node } },
];
