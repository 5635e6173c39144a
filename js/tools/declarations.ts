// The npm package's declarations as tsc emits them, and the one text file that records them.
import { spawnSync } from "node:child_process";
import { mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { dirname, join, posix, resolve } from "node:path";

/** The text of each `.d.ts` file, by its path under `js/src` with no ending. */
export type Declarations = Map<string, string>;

export const root = resolve(import.meta.dirname, "../..");

/** The modules that programs can import. Each is named `index`. */
const entries = Object.values<string>(JSON.parse(readFileSync(join(root, "js/package.json"), "utf8")).exports)
  .filter((path) => path.endsWith("/index.ts"))
  .map((path) => path.replace(/^\.\/src\/|\.ts$/g, ""));

/** Runs tsc with the repository's options in a temporary folder, and hands that folder and tsc's output to `read`. */
export function compile<T>(files: Map<string, string>, config: object, read: (folder: string, output: string) => T): T {
  const cache = join(root, "node_modules/.cache/koromo"); // React's types resolve from here
  mkdirSync(cache, { recursive: true });
  const folder = mkdtempSync(join(cache, "api-"));
  try {
    const tsconfig = JSON.stringify({ extends: join(root, "tsconfig.json"), include: [], exclude: [], ...config });
    for (const [path, text] of [...files, ["tsconfig.json", tsconfig]] as const) {
      mkdirSync(dirname(join(folder, path)), { recursive: true });
      writeFileSync(join(folder, path), text);
    }
    const tsc = join(root, "node_modules/typescript/bin/tsc");
    const { status, stdout, stderr } = spawnSync(process.execPath, [tsc, "-p", "."], { cwd: folder, encoding: "utf8" });
    if (status !== 0 && stdout === "") throw new Error(`tsc failed: ${stderr}`);
    return read(folder, stdout);
  } finally {
    rmSync(folder, { recursive: true });
  }
}

/** Emits the declarations of the entry points, and of the files that they mention. */
export function emit(): Declarations {
  const source = join(root, "js/src");
  const compilerOptions = {
    declaration: true,
    emitDeclarationOnly: true,
    noEmit: false,
    noCheck: true, // Angular is not installed here
    removeComments: true,
    rootDir: source,
    outDir: "out",
  };
  const files = entries.map((entry) => join(source, `${entry}.ts`));
  return compile(new Map(), { compilerOptions, files }, (folder, output) => {
    if (output !== "") throw new Error(output);
    const declarations: Declarations = new Map();
    const reached = new Set(entries);
    for (const name of reached) {
      const emitted = readFileSync(join(folder, "out", `${name}.d.ts`), "utf8").replaceAll("\r\n", "\n");
      const text = name.startsWith("theme/") ? withoutLooks(emitted) : emitted;
      declarations.set(name, text);
      for (const mentioned of modulesIn(name, text, /(?:from |import\()"(\.[^"]*)"/g)) reached.add(mentioned);
    }
    return declarations;
  });
}

/** The modules whose relative paths a pattern captures in the text of the module `name`. */
export function modulesIn(name: string, text: string, pattern: RegExp): string[] {
  return [...text.matchAll(pattern)].map(([, path = ""]) => posix.join(posix.dirname(name), path));
}

/** A widget's look is public only through the names of its parts, and the inferred styles run to 750 kB. */
function withoutLooks(text: string): string {
  return text.replace(/^export declare function .*: \{\n(?: .*\n)*\};$/gm, (look) =>
    look.replace(/^( {4}\w+): .*(?:\n {5}.*|\n {4}\W.*)*/gm, "$1: unknown;"),
  );
}

export function format(declarations: Declarations): string {
  const names = [...declarations.keys()].sort();
  return names.map((name) => `//// ${name}\n${declarations.get(name)}`).join("");
}

export function parse(record: string): Declarations {
  const files = record.replaceAll("\r\n", "\n").matchAll(/^\/\/\/\/ (.*)\n((?:(?!\/\/\/\/ ).*\n)*)/gm);
  return new Map([...files].map(([, name = "", text = ""]) => [name, text]));
}
