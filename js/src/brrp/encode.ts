import { BrrpError } from "./error";
import { type Fields, FLAG_STRING_TABLE, type Frame, MAGIC, VERSION } from "./ops";
import { type Layout, layouts } from "./ops.gen";

declare const TextEncoder: new () => { encode(text: string): Uint8Array };

export interface EncodeOptions {
  /** Writes each distinct string once, in a table. The default is to write them inline. */
  stringTable?: boolean;
}

/** Writes one frame, or throws a `BrrpError`. */
export function encodeFrame(frame: Frame, options: EncodeOptions = {}): Uint8Array {
  const fields: Fields = [];
  for (const op of frame.ops) {
    const layout = Object.values(layouts).find((candidate) => candidate.name === op.op);
    if (!layout) throw new BrrpError("UnknownOpcode", 0, undefined, `there is no op named ${op.op}`);
    const values: Record<string, number | string> = op;
    fields.push(layout.code);
    for (const name of layout.ids) fields.push(Number(values[name]));
    for (const name of layout.strings) fields.push(String(values[name]));
  }
  return encodeFields(frame.root, fields, options.stringTable);
}

export function encodeFields(root: string, fields: Fields, stringTable = false): Uint8Array {
  if (root === "") throw new BrrpError("EmptyRootId", 8, undefined, "a frame needs a root");
  const writer = new Writer();
  writer.u32(MAGIC);
  writer.u32(VERSION | ((stringTable ? FLAG_STRING_TABLE : 0) << 16));
  if (stringTable) writer.writeTable([root, ...fields.filter((field) => typeof field === "string")]);
  writer.string(root);
  const countAt = writer.reserve(4);
  let count = 0;
  for (let i = 0; i < fields.length; count++) {
    const code = fields[i++] as number;
    const layout = layouts[code] as Layout;
    const codeAt = writer.reserve(1);
    writer.bytes[codeAt] = code;
    for (const name of layout.ids) writer.id(fields[i++] as number, name, layout);
    for (let left = layout.strings.length; left > 0; left--) writer.string(fields[i++] as string);
  }
  writer.view.setUint32(countAt, count, true);
  return writer.bytes.slice(0, writer.at);
}

class Writer {
  at = 0;
  bytes = new Uint8Array(256);
  view = new DataView(this.bytes.buffer);
  private readonly utf8 = new TextEncoder();
  private readonly table = new Map<string, number>();

  writeTable(strings: string[]): void {
    const distinct = new Set(strings);
    this.u32(distinct.size + 1);
    this.inline("");
    for (const text of distinct) {
      this.table.set(text, this.table.size + 1);
      this.inline(text);
    }
  }

  string(text: string): void {
    const index = this.table.get(text);
    if (index === undefined) this.inline(text);
    else this.u32(index);
  }

  id(id: number, name: string, layout: Layout): void {
    if (!Number.isSafeInteger(id) || id < 0) {
      throw new BrrpError("U64TooLarge", this.at, layout.name, `the ${name} ${id} is not an integer from 0 to 2^53-1`);
    }
    this.u32(id % 2 ** 32);
    this.u32(Math.floor(id / 2 ** 32));
  }

  u32(value: number): void {
    const start = this.reserve(4);
    this.view.setUint32(start, value, true);
  }

  /** Makes room for a field, and returns where it starts. It may replace `bytes` and `view`. */
  reserve(size: number): number {
    this.at += size;
    if (this.at > this.bytes.length) {
      const grown = new Uint8Array(this.at * 2);
      grown.set(this.bytes);
      this.bytes = grown;
      this.view = new DataView(grown.buffer);
    }
    return this.at - size;
  }

  private inline(text: string): void {
    const encoded = this.utf8.encode(text);
    this.u32(encoded.length);
    const start = this.reserve(encoded.length);
    this.bytes.set(encoded, start);
  }
}
