/** One change to a root's tree. Parent 0 is the root. */
export type Op =
  | { op: "CreateNode"; nodeId: number; nodeType: string; propsJson: string }
  | { op: "CreateText"; nodeId: number; content: string }
  | { op: "AppendChild"; parentId: number; childId: number }
  | { op: "InsertBefore"; parentId: number; childId: number; beforeId: number }
  | { op: "RemoveChild"; parentId: number; childId: number }
  | { op: "UpdateNode"; nodeId: number; propsJson: string }
  | { op: "UpdateText"; nodeId: number; content: string }
  | { op: "DestroyNode"; nodeId: number }
  | { op: "ClearContainer" }
  | { op: "Commit" };

export interface Frame {
  root: string;
  ops: Op[];
}

export const MAGIC = 0x50525242;
export const VERSION = 1;
export const FLAG_STRING_TABLE = 1;

/** An op's fields in wire order. In every op, the ids come before the strings. */
export interface Layout {
  readonly name: Op["op"];
  readonly ids: readonly string[];
  readonly strings: readonly string[];
}

/** An op's code is its place here, counting from 1. */
export const layouts: readonly Layout[] = [
  { name: "CreateNode", ids: ["nodeId"], strings: ["nodeType", "propsJson"] },
  { name: "CreateText", ids: ["nodeId"], strings: ["content"] },
  { name: "AppendChild", ids: ["parentId", "childId"], strings: [] },
  { name: "InsertBefore", ids: ["parentId", "childId", "beforeId"], strings: [] },
  { name: "RemoveChild", ids: ["parentId", "childId"], strings: [] },
  { name: "UpdateNode", ids: ["nodeId"], strings: ["propsJson"] },
  { name: "UpdateText", ids: ["nodeId"], strings: ["content"] },
  { name: "DestroyNode", ids: ["nodeId"], strings: [] },
  { name: "ClearContainer", ids: [], strings: [] },
  { name: "Commit", ids: [], strings: [] },
];

/** Ops laid end to end: each one's code, and then its fields in wire order. */
export type Fields = (number | string)[];
