import * as op from "./kinds.gen";

const KEPT_STRINGS = 4096;
const KEPT_LENGTH = 48;

/** Records changes to a tree as a command buffer. docs/command-buffer.md describes the format. */
export class CommandWriter {
  private bytes = new Uint8Array(4096);
  private view = new DataView(this.bytes.buffer);
  private length = 0;
  private lastId = 0;
  /** Names and short values recur, and an interpreter copies an array far faster than it loops over a string. */
  private readonly encoded = new Map<string, Uint8Array>();

  /** Returns the new node's id. */
  createNode(kind: op.KindName): number {
    if (!Object.hasOwn(op.KINDS, kind)) throw new RangeError(`koromo: there is no kind of node named ${kind}`);
    this.begin(op.CREATE_NODE, ++this.lastId);
    this.byte(op.KINDS[kind]);
    return this.lastId;
  }

  destroyNode(id: number): void {
    this.begin(op.DESTROY_NODE, id);
  }

  /** The child must have no parent. An index past the end appends. */
  insertChild(parent: number, child: number, index: number): void {
    this.begin(op.INSERT_CHILD, parent);
    this.u32(child);
    this.u32(Math.min(index, 0xffffffff));
  }

  removeChild(parent: number, child: number): void {
    this.begin(op.REMOVE_CHILD, parent);
    this.u32(child);
  }

  /** `null` restores the default. */
  setStyle(id: number, name: string, value: string | number | null | undefined): void {
    this.named(op.SET_STYLE, id, name, String(value ?? ""));
  }

  /** The value's type picks the opcode. `null` unsets the prop, and what is no number or boolean goes as a string. */
  setProp(id: number, key: string, value: unknown): void {
    if (value === null || value === undefined) {
      this.named(op.SET_PROP_NULL, id, key);
    } else if (typeof value === "number") {
      this.named(op.SET_PROP_NUM, id, key);
      const at = this.take(8);
      this.view.setFloat64(at, value, true);
    } else if (typeof value === "boolean") {
      this.named(op.SET_PROP_BOOL, id, key);
      this.byte(value ? 1 : 0);
    } else {
      this.named(op.SET_PROP_STR, id, key, String(value));
    }
  }

  setText(id: number, text: string): void {
    this.named(op.SET_TEXT, id, text);
  }

  setListener(id: number, event: string, enabled: boolean): void {
    this.named(op.SET_LISTENER, id, event);
    this.byte(enabled ? 1 : 0);
  }

  setRoot(id: number): void {
    this.begin(op.SET_ROOT, id);
  }

  /** Hands over what has been recorded, if anything. The array is reused, so `flush` must copy it. */
  drain(flush: (bytes: Uint8Array, length: number) => void): void {
    const { length } = this;
    this.length = 0;
    if (length > 0) flush(this.bytes, length);
  }

  /** Makes room, and returns where it starts. It may replace `bytes` and `view`. */
  private take(size: number): number {
    const at = this.length;
    this.length += size;
    if (this.length > this.bytes.length) {
      const larger = new Uint8Array(this.length * 2);
      larger.set(this.bytes);
      this.bytes = larger;
      this.view = new DataView(larger.buffer);
    }
    return at;
  }

  private begin(opcode: number, id: number): void {
    const at = this.take(5);
    this.bytes[at] = opcode;
    this.view.setUint32(at + 1, id, true);
  }

  /** Strings are encoded before anything is written, so one that throws leaves no half of a command. */
  private named(opcode: number, id: number, name: string, value?: string): void {
    const first = this.encoded.get(name) ?? this.encode(String(name));
    const second = value === undefined ? undefined : (this.encoded.get(value) ?? this.encode(value));
    this.begin(opcode, id);
    const at = this.take(first.length + (second?.length ?? 0));
    this.bytes.set(first, at);
    if (second) this.bytes.set(second, at + first.length);
  }

  private byte(value: number): void {
    const at = this.take(1);
    this.bytes[at] = value;
  }

  private u32(value: number): void {
    const at = this.take(4);
    this.view.setUint32(at, value, true);
  }

  private encode(text: string): Uint8Array {
    const bytes = withLength(text);
    if (text.length <= KEPT_LENGTH) {
      if (this.encoded.size === KEPT_STRINGS) this.encoded.clear();
      this.encoded.set(text, bytes);
    }
    return bytes;
  }
}

/** A string as the format has it. A lone surrogate becomes U+FFFD, since the host would stop the buffer at it. */
function withLength(text: string): Uint8Array {
  const out = new Uint8Array(4 + text.length * 3);
  let at = 4;
  for (let i = 0; i < text.length; i++) {
    let code = text.codePointAt(i) as number;
    if (code < 0x80) {
      out[at++] = code;
      continue;
    }
    if (code > 0xffff) i++;
    else if (code >= 0xd800 && code <= 0xdfff) code = 0xfffd;
    const more = code < 0x800 ? 1 : code < 0x10000 ? 2 : 3;
    out[at++] = (0xff80 >> more) | (code >> (6 * more));
    for (let shift = 6 * (more - 1); shift >= 0; shift -= 6) out[at++] = 0x80 | ((code >> shift) & 0x3f);
  }
  new DataView(out.buffer).setUint32(0, at - 4, true);
  return out.subarray(0, at);
}
