import js from "@eslint/js";
import globals from "globals";

const MARKUP = "/^(innerHTML|outerHTML|insertAdjacentHTML|srcdoc)$/";

/** @param {Record<string, string>} messages By selector. */
function forbid(messages) {
  const entries = Object.entries(messages).map(([selector, message]) => ({ selector, message }));
  return { "no-restricted-syntax": ["error", ...entries] };
}

const TEXT_STAYS_TEXT = {
  [`MemberExpression[property.name=${MARKUP}]`]: "Text stays text: build elements instead.",
  [`Property[key.name=${MARKUP}]`]: "Text stays text: build elements instead.",
};

// `share` joins the table's modules into one script, and reads only the plainest forms.
const BUNDLED = {
  "ExportDefaultDeclaration, ExportAllDeclaration, ExportSpecifier":
    "Write `export function`, `export const` or `export class`.",
  "ImportDefaultSpecifier, ImportNamespaceSpecifier, ImportExpression":
    'Write `import { a, b } from "./x.js";`.',
};

export default [
  { ignores: ["build*/", "out/"] },
  js.configs.recommended,
  {
    rules: {
      ...forbid(TEXT_STAYS_TEXT),
      "eqeqeq": "error",
      "no-eval": "error",
      "no-implied-eval": "error",
      "no-new-func": "error",
      "no-unused-vars": ["error", { argsIgnorePattern: "^_" }],
      "no-var": "error",
      "prefer-const": "error",
    },
  },
  { ignores: ["**/worker.js"], languageOptions: { globals: globals.browser } },
  { files: ["**/worker.js"], languageOptions: { sourceType: "script", globals: globals.worker } },
  { files: ["tools/resources/table/*.js"], rules: forbid({ ...TEXT_STAYS_TEXT, ...BUNDLED }) },
];
