import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { test } from "node:test";
import { fileURLToPath } from "node:url";

test("with a game's generated types, wrong names and shapes fail tsc and right ones pass", () => {
  const [tsc, project] = ["../../node_modules/typescript/bin/tsc", "testdata/typed"].map((path) =>
    fileURLToPath(new URL(path, import.meta.url)),
  ) as [string, string];
  const { stdout, status } = spawnSync(process.execPath, [tsc, "-p", project], { encoding: "utf8" });
  assert.deepEqual({ stdout, status }, { stdout: "", status: 0 });
});
