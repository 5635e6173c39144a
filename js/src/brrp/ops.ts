import type { Op } from "./ops.gen";

export interface Frame {
  root: string;
  ops: Op[];
}

export const MAGIC = 0x50525242;
export const VERSION = 1;
export const FLAG_STRING_TABLE = 1;

/** Ops laid end to end: each one's code, and then its fields in wire order. */
export type Fields = (number | string)[];
