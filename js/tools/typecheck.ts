// Runs tsc on the repository. A program can describe only one game, so each folder that holds generated game types is
// checked as a program of its own, and all the rest as one more.
import { execFileSync, spawnSync } from "node:child_process";
import { mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { dirname, join, resolve, sep } from "node:path";

const root = resolve(import.meta.dirname, "../..");
const tsc = join(root, "node_modules/typescript/bin/tsc");
const config = join(root, "node_modules/.cache/koromo", "tsconfig.json");

const sources = execFileSync(process.execPath, [tsc, "-p", root, "--listFilesOnly"], { encoding: "utf8" })
  .split(/\r?\n/)
  .filter((file) => file !== "" && !file.includes("node_modules"))
  .map((file) => resolve(file));
const games = sources.filter((file) => /^declare module "koromo"/m.test(readFileSync(file, "utf8"))).map(dirname);

const programs = new Map<string, string[]>();
for (const file of sources) {
  const folder = games.find((game) => file.startsWith(game + sep)) ?? root;
  programs.set(folder, [...(programs.get(folder) ?? []), file]);
}

mkdirSync(dirname(config), { recursive: true });
for (const files of programs.values()) {
  writeFileSync(config, JSON.stringify({ extends: join(root, "tsconfig.json"), include: [], files }));
  check(config);
}
check(join(root, "js/test"));

function check(project: string): void {
  if (spawnSync(process.execPath, [tsc, "-p", project], { stdio: "inherit" }).status !== 0) process.exitCode = 1;
}
