// Asks tsc whether a program written against one set of declarations still compiles against another.
//
// A program that names `NodeHandle` gets today's, so a method added to it breaks nothing that mentions it. Each released
// type is therefore renamed, the rest of the release is pointed at today's type of that name, and the two are compared alone.
import { compile, type Declarations, modulesIn } from "./declarations";

/** The types whose values koromo makes. They may gain members; all others are a program's to make, and may only loosen. */
const OUTPUTS = /(Event|Handle)$|^(App|Reconciler|Measurement|Viewport|Row|Theme|Tokens|Colors|Dom|Native)$/;

// Assignability misses a lost optional member or parameter, so Lost looks for those, three levels down.
const HELPERS = `type Keys<T> = T extends unknown ? keyof T : never;
type At<T, K> = T extends unknown ? (K extends keyof T ? NonNullable<T[K]> : never) : never;
type Records<T> = Exclude<Extract<T, object>, Function | readonly unknown[]>;
type Arity<F> = F extends (...args: infer A) => unknown ? Required<A>["length"] : never;
type Args<F> = F extends (...args: infer A) => unknown ? A : never;
type Lost<Old, New, Depth extends 0[] = []> = Depth["length"] extends 3 ? never :
  | ([Arity<Old>] extends [never] ? never : Arity<Old> extends Args<New>["length"] ? never : "a parameter")
  | { [K in Keys<Records<Old>> & string]: K extends Keys<Records<New>> ? Lost<At<Records<Old>, K>, At<Records<New>, K>, [...Depth, 0]> : K
    }[Keys<Records<Old>> & string];
type None<T extends never> = T;
type Fits<From extends To, To> = From;
type Public<T> = { [K in keyof T]: T[K] };
type Constructs<T> = T extends abstract new (...args: infer A) => unknown ? A : never;`;

/** Returns tsc's complaints, each under the name of the export that it is about. */
export function incompatibilities(released: Declarations, today: Declarations): string[] {
  const before = new Map(released);
  const lines = [HELPERS.replaceAll("\n", " ")];
  const subjects = ["the check itself"];
  for (const [index, entry] of [...released.keys()].filter(isEntry).entries()) {
    lines.push(`import type * as today${index} from "./today/${entry}";`);
    subjects.push(entry);
    for (const { name, file, local } of exportsOf(released, entry)) {
      const declared = new RegExp(`^export (?:declare )?(interface|type|class) ${local}\\b(<.*?>(?= [={e]))?`, "m");
      const text = before.get(file) ?? "";
      const [, kind, parameters] = declared.exec(text) ?? [];
      if (kind) {
        const from = `${"../".repeat(file.split("/").length)}today/${entry}`;
        const renamed = text.replace(declared, (head) => head.replace(` ${local}`, ` Released${local}`));
        before.set(file, `import { ${name} as ${local} } from "${from}";\nexport { ${local} };\n${renamed}`);
      }
      const old = `import("./released/${file}").${kind ? "Released" : ""}${local}`;
      const typeArguments = parameters ? `<${parameters.split(",").fill("string")}>` : "";
      const checks = checksOf(name, kind, old + typeArguments, `today${index}.${name}${typeArguments}`);
      lines.push(`type Check${lines.length} = [${checks.join(", ")}];`);
      subjects.push(name);
    }
  }

  const files = new Map([["check.ts", lines.join("\n")]]);
  for (const [name, text] of before) files.set(`released/${name}.d.ts`, text);
  for (const [name, text] of today) files.set(`today/${name}.d.ts`, text);
  const output = compile(files, { files: ["check.ts"] }, (_, output) => output);
  return output
    .split(/^(?=\S)/m)
    .filter((complaint) => complaint.trim() !== "")
    .map((complaint) => complaint.replace(/^check\.ts\((\d+).*?TS\d+/, (_, line) => subjects[line - 1] ?? ""));
}

function isEntry(name: string): boolean {
  return /(^|\/)index$/.test(name);
}

function checksOf(name: string, kind: string | undefined, old: string, today: string): string[] {
  if (kind === undefined) return [`Fits<typeof ${today}, typeof ${old}>`, `None<Lost<typeof ${old}, typeof ${today}>>`];
  const kept = `None<Lost<${old}, ${today}>>`;
  if (kind === "class") {
    const constructs = `Fits<Constructs<typeof ${old}>, Constructs<typeof ${today}>>`;
    return [kept, constructs, `Fits<Public<${today}>, Public<${old}>>`];
  }
  return [kept, OUTPUTS.test(name) ? `Fits<${today}, ${old}>` : `Fits<${old}, ${today}>`];
}

interface Export {
  name: string;
  /** The module that declares it, and its name there. */
  file: string;
  local: string;
}

function exportsOf(declarations: Declarations, file: string): Export[] {
  const text = declarations.get(file) ?? "";
  const found = modulesIn(file, text, /^export \* from "(.*)"/gm).flatMap((other) => exportsOf(declarations, other));
  for (const [statement, list = ""] of text.matchAll(/^export (?:type )?\{(.+)\} from .*/gm)) {
    const [from = ""] = modulesIn(file, statement, /from "(.*)"/g);
    for (const [, local = "", name = local] of list.matchAll(/(?:type )?(\w+)(?: as (\w+))?/g)) {
      found.push({ name, file: from, local });
    }
  }
  for (const [, name = ""] of text.matchAll(/^export (?:declare )?\w+ (\w+)/gm))
    found.push({ name, file, local: name });
  return found;
}
