// Text to bytes and back. Loops over bytes are slow on an interpreter, so the engine's own functions do the work.
const CHUNK = 8192;

function latin1(bytes) {
  let text = "";
  for (let i = 0; i < bytes.length; i += CHUNK) text += String.fromCharCode.apply(null, bytes.subarray(i, i + CHUNK));
  return text;
}

/** For the browsers that lack Uint8Array's toBase64, all of which have btoa. */
provide.toBase64 = (bytes) => btoa(latin1(bytes));

function bytesOfLatin1(text) {
  const bytes = new Uint8Array(text.length);
  for (let i = 0; i < text.length; i++) bytes[i] = text.charCodeAt(i);
  return bytes;
}

provide.btoa = (data) => {
  const text = String(data);
  if (/[^\0-\xff]/.test(text)) throw new DOMException("btoa takes only Latin-1 text", "InvalidCharacterError");
  return bytesOfLatin1(text).toBase64();
};

provide.atob = (text) => {
  try {
    return latin1(Uint8Array.fromBase64(String(text)));
  } catch {
    throw new DOMException("atob takes only base64", "InvalidCharacterError");
  }
};

provide.TextEncoder = class TextEncoder {
  get encoding() {
    return "utf-8";
  }

  encode(text = "") {
    const wellFormed = String(text).toWellFormed();
    return bytesOfLatin1(/[^\0-\x7f]/.test(wellFormed) ? unescape(encodeURIComponent(wellFormed)) : wellFormed);
  }

  encodeInto(text, target) {
    const bytes = this.encode(text);
    let written = Math.min(bytes.length, target.length);
    while ((bytes[written] & 0xc0) === 0x80) written--;
    const whole = bytes.subarray(0, written);
    target.set(whole);
    return { read: written === bytes.length ? text.length : decodeURIComponent(escape(latin1(whole))).length, written };
  }
};

// The bytes of a character, less the last.
const LEADS = [
  "[\\xc2-\\xdf]",
  "\\xe0[\\xa0-\\xbf]|\\xed[\\x80-\\x9f]|[\\xe1-\\xec\\xee\\xef][\\x80-\\xbf]",
  "(?:\\xf0[\\x90-\\xbf]|\\xf4[\\x80-\\x8f]|[\\xf1-\\xf3][\\x80-\\xbf])[\\x80-\\xbf]",
].join("|");
const UNFINISHED = `${LEADS}|\\xf0[\\x90-\\xbf]|\\xf4[\\x80-\\x8f]|[\\xf1-\\xf3][\\x80-\\xbf]|[\\xe0-\\xf4]`;
const characterOrError = new RegExp(`((?:${LEADS})[\\x80-\\xbf])|${UNFINISHED}|[\\x80-\\xff]`, "g");
const unfinishedEnd = new RegExp(`(?:${UNFINISHED})$`);
const fromUTF8 = (raw) => decodeURIComponent(escape(raw));

provide.TextDecoder = class TextDecoder {
  #held = "";
  #begun = false;

  constructor(label = "utf-8", { fatal = false, ignoreBOM = false } = {}) {
    if (!/^\s*utf-?8\s*$/i.test(label)) throw new RangeError(`TextDecoder reads only UTF-8, not ${label}`);
    Object.assign(this, { encoding: "utf-8", fatal, ignoreBOM });
  }

  decode(input = new Uint8Array(), { stream = false } = {}) {
    const view = ArrayBuffer.isView(input) ? input : new DataView(input);
    let raw = this.#held + latin1(new Uint8Array(view.buffer, view.byteOffset, view.byteLength));
    this.#held = stream ? (unfinishedEnd.exec(raw.slice(-3))?.[0] ?? "") : "";
    raw = raw.slice(0, raw.length - this.#held.length);
    let text;
    try {
      text = fromUTF8(raw);
    } catch {
      if (this.fatal) throw new TypeError("TextDecoder was given bytes that are not UTF-8");
      text = raw.replace(characterOrError, (_, character) => (character ? fromUTF8(character) : "\ufffd"));
    }
    const dropsBOM = !this.#begun && !this.ignoreBOM && text[0] === "\ufeff";
    this.#begun = stream && (this.#begun || text !== "");
    return dropsBOM ? text.slice(1) : text;
  }
};
