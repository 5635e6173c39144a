import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { incompatibilities } from "../tools/compatibility";
import { parse } from "../tools/declarations";

const record = readFileSync(new URL("../../testdata/released/npm-api.txt", import.meta.url), "utf8");

/** The exports that no longer fit after some replacements in the release's declarations. */
function broken(...edits: (readonly [from: string, to: string])[]): Set<string> {
  let edited = record;
  for (const [from, to] of edits) {
    assert.ok(edited.includes(from), `the release's declarations lack ${from}`);
    edited = edited.replace(from, to);
  }
  const complaints = incompatibilities(parse(record), parse(edited));
  return new Set(complaints.map((complaint) => complaint.slice(0, complaint.indexOf(":"))));
}

test("additions to the declarations break nothing", () => {
  const names = broken(
    ["    blur(): void;", "    blur(): void;\n    shake(): void;"],
    ["    numberOfLines?:", "    typewriter?: boolean;\n    numberOfLines?:"],
    ["export type PadButton = ", 'export type PadButton = "paddle" | '],
    ['edge?: "hide"', 'edge?: "fade" | "hide"'],
    ["useInputDevice()", "useInputDevice(player?: number)"],
    ["export interface StyleValues {", "export interface StyleValues {\n    sparkle?: number;"],
    ["export interface UIEvent {", "export interface UIEvent {\n    readonly player: number;"],
    ["    tabs: typeof tabs;", "    tabs: typeof tabs;\n    toast: typeof tooltip;"],
  );
  assert.deepEqual(names, new Set());
});

test("each kind of break is reported under the export that it touches", () => {
  const breaks = {
    useViewport: [" useViewport,", ""],
    TextProps: ["    numberOfLines?:", "    lines?:"],
    ImageProps: ["    src: string;", "    src: string;\n    alt: string;"],
    PortalProps: [' | "right" | undefined;\n    align?', " | undefined;\n    align?"],
    AnchorProps: ["    margin?: number | undefined;\n}\nexport interface WorldPoint", "}\nexport interface WorldPoint"],
    NodeHandle: ["select(start?: number, end?: number)", "select(start?: number)"],
    Measurement: ["readonly scrollWidth: number;", "readonly scrollWidth: number | null;"],
    InputDevice: ['"mouse" | "touch" | "keyboard" | "gamepad";', '"mouse" | "keyboard" | "gamepad";'],
    createTheme: ["createTheme(options?:", "createTheme(options:"],
    CommandWriter: ["setRoot(id: number)", "setRoot(id: string)"],
    AnElement: ["    animateDelay:", "    delay:"],
  } as const;
  const names = broken(...Object.values(breaks));
  const missed = Object.keys(breaks).filter((name) => !names.has(name));
  assert.deepEqual(missed, []);
});
