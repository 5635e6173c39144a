// Runs in Node, with one Babel plugin. For each line of JSON, it transforms one file and answers with a line. Types and
// JSX stay as they are, for esbuild.
import { createInterface } from "node:readline";
import { transformSync } from "@babel/core";

const [pluginName, optionsJSON] = process.argv.slice(1);
const plugin = (await import(pluginName)).default;
const options = JSON.parse(optionsJSON);
let notes;

/** The React Compiler leaves a component as it is if it cannot prove it safe, and tells only its logger. */
function logEvent(_, { kind, fnLoc, detail }) {
  if (kind !== "CompileError") return;
  const place = detail.primaryLocation?.()?.start ?? fnLoc?.start;
  notes.push({ line: place?.line ?? 1, text: detail.reason });
}

/**
 * In a release, an `import()` with a variable reads its path at once, and throws at once if there is no such file. In a
 * module of Fast Refresh, esbuild would put off both to a later microtask.
 */
function readPathsEarly({ template, types }) {
  const importNow = template.expression("((path) => (require.resolve(path), import(path)))(PATH)");
  return {
    visitor: {
      Import({ parentPath: call }) {
        const [path] = call.node.arguments;
        if (types.isTemplateLiteral(path) || types.isBinaryExpression(path))
          call.replaceWith(importNow({ PATH: path }));
      },
    },
  };
}

const plugins =
  pluginName === "react-refresh/babel"
    ? [[plugin, options], readPathsEarly]
    : [[plugin.default ?? plugin, { ...options, logger: { logEvent } }]];

function transform({ name, code }) {
  const syntax = ["decorators", "decoratorAutoAccessors"];
  if (/\.[cm]?tsx?$/i.test(name)) syntax.push("typescript");
  if (!/\.[cm]?ts$/i.test(name)) syntax.push("jsx");
  return transformSync(code, {
    plugins,
    parserOpts: { plugins: syntax },
    sourceType: "unambiguous",
    filename: name,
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
  const file = JSON.parse(line);
  let answer;
  try {
    notes = [];
    answer = { code: transform(file), notes };
  } catch (error) {
    answer = { error: error.message.split("\n")[0].split(`${file.name}: `).at(-1) };
  }
  process.stdout.write(`${JSON.stringify(answer)}\n`);
}
