import assert from "node:assert/strict";
import { readdirSync, readFileSync } from "node:fs";
import { test } from "node:test";
import { BrrpError, decodeFirstFrame, decodeFrame, encodeFrame, type Frame } from "koromo/brrp";

const data = new URL("../../testdata/brrp/", import.meta.url);
const vectors: {
  valid: (Frame & { name: string; hex: string; stringTable: boolean; canonical: boolean })[];
  invalid: { name: string; hex: string; error: string }[];
} = JSON.parse(readFileSync(new URL("vectors.json", data), "utf8"));

test("valid vectors decode, and canonical ones encode to the same bytes", () => {
  assert.equal(vectors.valid.length, 27);
  for (const { name, hex, root, ops, stringTable, canonical } of vectors.valid) {
    const inLargerBuffer = Buffer.from(`ffff${hex}ff`, "hex").subarray(2, -1);
    assert.deepEqual(decodeFrame(inLargerBuffer), { root, ops }, name);
    if (canonical) assert.equal(Buffer.from(encodeFrame({ root, ops }, { stringTable })).toString("hex"), hex, name);
  }
});

test("invalid vectors are refused at their field", () => {
  const offsets = [0, 6, 14, 19, 27, 27, 19, 16, 0, 4, 4, 6, 6, 18, 18, 19, 19, 8, 22, 39, 8, 27, 27, 12, 19, 27];
  assert.equal(vectors.invalid.length, offsets.length);
  vectors.invalid.forEach(({ name, hex, error }, i) => {
    assert.throws(() => decodeFrame(Buffer.from(hex, "hex")), { kind: error, offset: offsets[i] }, name);
  });
});

test("every prefix of a frame is truncated, and a changed byte gives a frame or a BrrpError", () => {
  for (const { name, hex } of vectors.valid) {
    const bytes = Buffer.from(hex, "hex");
    for (let at = 0; at < bytes.length; at++) {
      assert.throws(() => decodeFrame(bytes.subarray(0, at)), { kind: "Truncated" }, name);
      try {
        decodeFrame(Uint8Array.from(bytes, (byte, i) => (i === at ? byte ^ 0xff : byte)));
      } catch (error) {
        assert.ok(error instanceof BrrpError && error.offset <= bytes.length, `${name}: ${error}`);
      }
    }
  }
});

test("recorded traces encode back to their bytes", () => {
  const names = readdirSync(new URL("traces/", data)).filter((name) => name.endsWith(".brrp"));
  assert.ok(names.length > 0);
  for (const name of names) {
    for (let rest = readFileSync(new URL(`traces/${name}`, data)); rest.length > 0; ) {
      const { frame, size } = decodeFirstFrame(rest);
      assert.ok(rest.subarray(0, size).equals(encodeFrame(frame)), name);
      rest = rest.subarray(size);
    }
  }
});

test("the encoder refuses an empty root and ids that do not fit", () => {
  assert.throws(() => encodeFrame({ root: "", ops: [] }), { kind: "EmptyRootId" });
  for (const nodeId of [2 ** 53, -1, 1.5, Number.NaN]) {
    assert.throws(() => encodeFrame({ root: "ui", ops: [{ op: "DestroyNode", nodeId }] }), {
      message: `brrp: U64TooLarge at byte 19 in DestroyNode: the nodeId ${nodeId} is not an integer from 0 to 2^53-1`,
    });
  }
});
