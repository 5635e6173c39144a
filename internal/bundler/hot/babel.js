// Runs in Node. For each line of JSON, it marks one file's components and hooks for React Fast Refresh, and answers
// with a line. Types and JSX stay as they are, for esbuild to treat as it does in a release.
import { createInterface } from "node:readline";
import { transformSync } from "@babel/core";
import refresh from "react-refresh/babel";

const plugins = [[refresh, { skipEnvCheck: true, emitFullSignatures: true }]];

function transform({ name, code }) {
  const syntax = ["decorators", "decoratorAutoAccessors"];
  if (/\.[cm]?tsx?$/i.test(name)) syntax.push("typescript");
  if (!/\.[cm]?ts$/i.test(name)) syntax.push("jsx");
  return transformSync(code, {
    plugins,
    parserOpts: { plugins: syntax },
    sourceType: "unambiguous",
    sourceFileName: name,
    sourceMaps: "inline",
    babelrc: false,
    configFile: false,
    browserslistConfigFile: false,
    cloneInputAst: false,
    compact: false,
  }).code;
}

for await (const line of createInterface({ input: process.stdin })) {
  let answer;
  try {
    answer = { code: transform(JSON.parse(line)) };
  } catch (error) {
    answer = { error: error.message.split("\n")[0].replace("unknown: ", "") };
  }
  process.stdout.write(`${JSON.stringify(answer)}\n`);
}
