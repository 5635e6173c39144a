// structuredClone, without its transfer list.
const ERRORS = { EvalError, RangeError, ReferenceError, SyntaxError, TypeError, URIError };

/** A copy of a value without its children. */
function shell(value, clone) {
  if (Array.isArray(value)) return new Array(value.length);
  if (value instanceof Date || value instanceof RegExp) return new (value instanceof Date ? Date : RegExp)(value);
  if (value instanceof Map) return new Map();
  if (value instanceof Set) return new Set();
  if (value instanceof ArrayBuffer) return value.slice(0);
  if (ArrayBuffer.isView(value)) {
    return new globalThis[value[Symbol.toStringTag]](
      clone(value.buffer),
      value.byteOffset,
      value.length ?? value.byteLength,
    );
  }
  if (value instanceof Error) return new (ERRORS[value.name] ?? Error)(value.message);
  if ([Boolean, Number, String, BigInt].some((type) => value instanceof type)) return Object(value.valueOf());
  return {};
}

provide.structuredClone = (top) => {
  const copies = new Map();
  const clone = (value) => {
    const refused = [Function, Promise, WeakMap, WeakSet, WeakRef].some((type) => value instanceof type);
    if (refused || typeof value === "symbol") {
      throw new DOMException(`${port.format([value])} could not be cloned`, "DataCloneError");
    }
    if (typeof value !== "object" || value === null) return value;
    if (!copies.has(value)) copies.set(value, shell(value, clone));
    return copies.get(value);
  };
  const result = clone(top);
  // The loop also meets what it adds, so no depth overflows the stack.
  for (const [value, copy] of copies) {
    const keep = (key, enumerable) =>
      Object.defineProperty(copy, key, { value: clone(value[key]), enumerable, writable: true, configurable: true });
    if (copy instanceof Map) for (const [key, item] of value) copy.set(clone(key), clone(item));
    else if (copy instanceof Set) for (const item of value) copy.add(clone(item));
    else if (copy instanceof Error)
      for (const key of ["stack", "cause"].filter((key) => key in value)) keep(key, false);
    else if (Array.isArray(copy) || Object.getPrototypeOf(copy) === Object.prototype)
      for (const key of Object.keys(value)) keep(key, true);
  }
  return result;
};
