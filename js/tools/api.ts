// Checks that js/api.txt records today's declarations, and that they are compatible with the release's.
// With -update it rewrites js/api.txt first.
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { incompatibilities } from "./compatibility";
import { emit, format, parse, root } from "./declarations";

const path = join(root, "js/api.txt");
const today = emit();
if (process.argv.includes("-update")) writeFileSync(path, format(today));

const released = parse(readFileSync(join(root, "testdata/released/npm-api.txt"), "utf8"));
const breaks = incompatibilities(released, today);
if (breaks.length > 0) {
  console.error(`These changes would break a program written for the release:\n${breaks.join("")}`);
  process.exitCode = 1;
} else if (format(parse(readFileSync(path, "utf8"))) !== format(today)) {
  console.error("The npm package's declarations differ from js/api.txt; run `make api` and review the difference.");
  process.exitCode = 1;
}
