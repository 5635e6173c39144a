export { decodeFirstFrame, decodeFrame } from "./decode";
export { type EncodeOptions, encodeFrame } from "./encode";
export { BrrpError, type BrrpErrorKind } from "./error";
export type { Frame } from "./ops";
export type { Op } from "./ops.gen";
