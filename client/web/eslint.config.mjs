import js from "@eslint/js";
import globals from "globals";

const markup = ["innerHTML", "outerHTML", "insertAdjacentHTML"];

export default [
  { ignores: ["assets", "generated", "target"] },
  js.configs.recommended,
  {
    languageOptions: { globals: globals.browser },
    rules: {
      eqeqeq: "error",
      "prefer-const": ["error", { destructuring: "all" }],
      "no-restricted-syntax": [
        "error",
        { selector: "CallExpression[callee.name=t][arguments.0.type!=Literal]", message: "A test checks each id." },
      ],
      "no-restricted-properties": ["error", ...markup.map((property) => ({ property, message: "Names stay text." }))],
    },
  },
];
