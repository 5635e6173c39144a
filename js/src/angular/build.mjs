#!/usr/bin/env node
// Compiles an Angular app ahead of time, and bundles it for koromo. Run it in the folder of the app's tsconfig.json.
import { readFile } from "node:fs/promises";
import { createRequire } from "node:module";
import { resolve } from "node:path";
import { pathToFileURL } from "node:url";
import { parseArgs } from "node:util";

const { values, positionals } = parseArgs({ allowPositionals: true, options: { dev: { type: "boolean" } } });
if (positionals.length !== 2) {
  console.error("usage: koromo-angular [--dev] ENTRY.ts OUT.js");
  process.exit(2);
}
const [entry, outfile] = positionals.map((path) => resolve(path));

// The tools are the app's, also when this package is only linked into it.
const fromApp = (name) => import(pathToFileURL(createRequire(entry).resolve(name)).href);
const [angular, linker, babel, esbuild] = await Promise.all(
  ["@angular/compiler-cli", "@angular/compiler-cli/linker/babel", "@babel/core", "esbuild"].map(fromApp),
);

/** Returns the JavaScript of each source, by path. */
function compile() {
  const config = angular.readConfiguration("tsconfig.json");
  const options = {
    ...config.options,
    ...{ noEmit: false, declaration: false, sourceMap: false, inlineSourceMap: true, inlineSources: true },
    preserveSymlinks: true,
  };
  const compiled = new Map();
  const host = angular.createCompilerHost({ options });
  host.writeFile = (_name, text, _mark, _onError, sources) => compiled.set(resolve(sources[0].fileName), text);
  // TypeScript emits nothing from node_modules unless it is a root, and this package ships as sources.
  const library = ["index", "element", "elements.gen"].map((name) =>
    resolve(`node_modules/koromo/src/angular/${name}.ts`),
  );
  const { diagnostics } = angular.performCompilation({ rootNames: [...library, entry], options, host });
  const all = [...config.errors, ...diagnostics];
  if (all.length > 0) console.error(angular.formatDiagnostics(all));
  if (angular.exitCodeFromResult(all) !== 0) process.exit(1);
  return compiled;
}

const compiled = compile();

/** Published Angular libraries are only partly compiled, and the linker finishes them. */
async function load({ path }) {
  if (compiled.has(path)) return { contents: compiled.get(path) };
  if (path.endsWith(".ts")) return undefined;
  const source = await readFile(path, "utf8");
  if (!source.includes("ɵɵngDeclare")) return undefined;
  const settings = { filename: path, plugins: [linker.default], configFile: false, babelrc: false, compact: false };
  return { contents: (await babel.transformAsync(source, { ...settings, inputSourceMap: false })).code };
}

await esbuild
  .build({
    entryPoints: [entry],
    outfile,
    bundle: true,
    format: "iife",
    target: "es2022",
    conditions: ["es2015", "module"],
    mainFields: ["es2015", "module", "main"],
    preserveSymlinks: true,
    minify: !values.dev,
    sourcemap: "external",
    define: { ngJitMode: "false", ngServerMode: "false", ...(values.dev ? {} : { ngDevMode: "false" }) },
    plugins: [{ name: "angular", setup: (build) => build.onLoad({ filter: /\.(m?js|ts)$/ }, load) }],
  })
  .catch(() => process.exit(1)); // esbuild has printed why
