import { BrrpError, type BrrpErrorKind } from "./error";
import { FLAG_STRING_TABLE, type Frame, MAGIC, VERSION } from "./ops";
import { layouts, type Op } from "./ops.gen";

declare const TextDecoder: new (
  label: "utf-8",
  options: { fatal: true; ignoreBOM: true },
) => { decode(bytes: Uint8Array): string };

/** Reads exactly one frame, or throws a `BrrpError`. */
export function decodeFrame(bytes: Uint8Array): Frame {
  const { frame, size } = decodeFirstFrame(bytes);
  if (size < bytes.length) {
    throw new BrrpError("TrailingBytes", size, undefined, `${bytes.length - size} bytes follow the last op`);
  }
  return frame;
}

/** Reads the first of several frames that lie back to back, as in a recording. */
export function decodeFirstFrame(bytes: Uint8Array): { frame: Frame; size: number } {
  const reader = new Reader(bytes);
  reader.header();
  const frame: Frame = { root: reader.string("root id"), ops: [] };
  for (let count = reader.u32("op count"); count > 0; count--) frame.ops.push(reader.op());
  return { frame, size: reader.at };
}

class Reader {
  at = 0;
  private readonly bytes: Uint8Array;
  private readonly view: DataView;
  private readonly utf8 = new TextDecoder("utf-8", { fatal: true, ignoreBOM: true });
  private readonly table: string[] = [];
  private current: Op["op"] | undefined;

  constructor(bytes: Uint8Array) {
    this.bytes = bytes;
    this.view = new DataView(bytes.buffer, bytes.byteOffset, bytes.length);
  }

  header(): void {
    const magic = this.u32("magic");
    if (magic !== MAGIC) this.fail("BadMagic", 0, `0x${magic.toString(16)} is not "BRRP"`);
    const version = this.view.getUint16(this.take(2, "version"), true);
    if (version !== VERSION) this.fail("UnsupportedVersion", 4, `version ${version} is not ${VERSION}`);
    const flags = this.view.getUint16(this.take(2, "flags"), true);
    if (flags & ~FLAG_STRING_TABLE) this.fail("UnsupportedFlags", 6, `flags are 0x${flags.toString(16)}`);
    if (flags === 0) return;
    let count = this.u32("string table's count");
    if (count === 0) this.fail("EmptyStringTable", 8, "the table must have entry 0");
    for (; count > 0; count--) this.table.push(this.inline("string table"));
  }

  op(): Op {
    this.current = undefined;
    const code = this.view.getUint8(this.take(1, "opcode"));
    const layout = layouts[code] ?? this.fail("UnknownOpcode", this.at - 1, `0x${code.toString(16)}`);
    this.current = layout.name;
    const op: Record<string, number | string> = { op: layout.name };
    for (const name of layout.ids) op[name] = this.id(name);
    for (const name of layout.strings) op[name] = this.string(name);
    return op as Op;
  }

  u32(name: string): number {
    return this.view.getUint32(this.take(4, name), true);
  }

  string(name: string): string {
    const size = this.table.length;
    const index = size === 0 ? 0 : this.u32(name);
    if (index === 0) return this.inline(name);
    return (
      this.table[index] ?? this.fail("BadStringRef", this.at - 4, `the ${name} is entry ${index} of a table of ${size}`)
    );
  }

  private id(name: string): number {
    const start = this.take(8, name);
    const id = this.view.getUint32(start + 4, true) * 2 ** 32 + this.view.getUint32(start, true);
    if (!Number.isSafeInteger(id)) this.fail("U64TooLarge", start, `the ${name} is above 2^53-1`);
    return id;
  }

  private inline(name: string): string {
    const start = this.at;
    const size = this.u32(name);
    const left = this.bytes.length - this.at;
    if (size > left) this.fail("Truncated", start, `the ${name} claims ${size} bytes and ${left} remain`);
    const text = this.bytes.subarray(this.take(size, name), this.at);
    try {
      return this.utf8.decode(text);
    } catch {
      return this.fail("InvalidUtf8", start, `the ${name} is not UTF-8`);
    }
  }

  /** Steps over a field, and returns where it starts. */
  private take(size: number, name: string): number {
    if (size > this.bytes.length - this.at) this.fail("Truncated", this.at, `the input ends inside the ${name}`);
    this.at += size;
    return this.at - size;
  }

  private fail(kind: BrrpErrorKind, offset: number, detail: string): never {
    throw new BrrpError(kind, offset, this.current, detail);
  }
}
