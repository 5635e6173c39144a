import type { Op } from "./ops.gen";

export type BrrpErrorKind =
  | "Truncated"
  | "BadMagic"
  | "UnsupportedVersion"
  | "UnsupportedFlags"
  | "EmptyStringTable"
  | "BadStringRef"
  | "InvalidUtf8"
  | "UnknownOpcode"
  | "TrailingBytes"
  | "U64TooLarge"
  | "EmptyRootId";

/** Why a frame could not be read or written. */
export class BrrpError extends Error {
  override readonly name = "BrrpError";
  readonly kind: BrrpErrorKind;
  /** The first byte of the field at fault, from the start of the frame. A string starts at its length. */
  readonly offset: number;
  /** The op that the field belongs to, if any. */
  readonly op: Op["op"] | undefined;

  constructor(kind: BrrpErrorKind, offset: number, op: Op["op"] | undefined, detail: string) {
    super(`brrp: ${kind} at byte ${offset}${op ? ` in ${op}` : ""}: ${detail}`);
    this.kind = kind;
    this.offset = offset;
    this.op = op;
  }
}
