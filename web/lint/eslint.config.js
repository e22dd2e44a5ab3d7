// scripts/lint-js runs this from the project's root.

import { readFileSync } from "node:fs";
import js from "@eslint/js";
import globals from "globals";

/** @type {string[]} */
const EXEMPT = readFileSync(new URL("exempt.txt", import.meta.url), "utf8").trim().split(/\r?\n/);

/** @type {string[]} */
const PAGE = ["web/*.js", "web/page/**"];
/** @type {string[]} */
const WORKER = ["web/worker/**"];

/** @type {import("eslint").Linter.Config[]} */
export default [
  { ignores: ["dist/", "dist-package/", "target/", ...EXEMPT] },
  js.configs.recommended,
  { rules: { eqeqeq: "error", "no-var": "error", "prefer-const": "error" } },
  { ignores: [...PAGE, ...WORKER], languageOptions: { globals: globals.nodeBuiltin } },
  { files: PAGE, languageOptions: { globals: globals.browser } },
  { files: WORKER, languageOptions: { globals: globals.serviceworker, sourceType: "script" } },
  // Tests hand functions to the page, where the harness has put these.
  {
    files: ["web/tests/**"],
    languageOptions: {
      globals: { ...globals.browser, gardenPage: "readonly", messages: "readonly", sockets: "readonly" },
    },
  },
];
