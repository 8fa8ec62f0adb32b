import js from "@eslint/js";
import globals from "globals";

export default [
  { ignores: ["**/dist", "pkg", "target", ".tools"] },
  js.configs.recommended,
  {
    languageOptions: { globals: globals.browser },
    rules: {
      eqeqeq: "error",
      "no-var": "error",
      "prefer-const": "error",
      "no-restricted-properties": [
        "error",
        ...["innerHTML", "outerHTML", "insertAdjacentHTML"].map((property) => ({
          property,
          message: "Text must stay text: build elements with package/shared/dom.js.",
        })),
      ],
    },
  },
  {
    files: ["*.config.js", "bench/**", "crates/**", "package/**", "scripts/**", "tests/**"],
    languageOptions: { globals: globals.node },
  },
  {
    files: ["www/playground/examples/*.js", "bench/scenes/*.js", "docs/*.js"],
    languageOptions: { globals: { stage: "readonly" } },
  },
];
