// The text of console's arguments.
const MAX_DEPTH = 3;
const MAX_ITEMS = 100;

function list(open, items, size, close) {
  if (size > MAX_ITEMS) items.push(`... ${size - MAX_ITEMS} more`);
  return items.length > 0 ? `${open} ${items.join(", ")} ${close}` : open + close;
}

function first(iterable, show) {
  const items = [];
  for (const item of iterable) if (items.push(show(item)) === MAX_ITEMS) break;
  return items;
}

function inspect(value, parents = []) {
  if (typeof value === "string") return JSON.stringify(value);
  if (typeof value === "bigint") return `${value}n`;
  if (typeof value === "function") return `[Function ${value.name || "anonymous"}]`;
  if (typeof value !== "object" || value === null || value instanceof RegExp) return String(value);
  if (value instanceof Error) return `${value}\n${port.framesOf(value)}`.trimEnd();
  if (value instanceof Date) return value.toJSON() ?? "Invalid Date";
  if (parents.includes(value)) return "[Circular]";
  const name = Object.getPrototypeOf(value)?.constructor?.name ?? "Object";
  if (parents.length >= MAX_DEPTH) return `[${name}]`;

  const show = (child) => inspect(child, [...parents, value]);
  const prefix = name === "Object" || name === "Array" ? "" : `${name} `;
  if (value instanceof Set) return list(`${prefix}{`, first(value, show), value.size, "}");
  if (value instanceof Map) {
    const entries = first(value, ([key, item]) => `${show(key)} => ${show(item)}`);
    return list(`${prefix}{`, entries, value.size, "}");
  }
  if (Array.isArray(value) || (ArrayBuffer.isView(value) && "length" in value)) {
    return list(`${prefix}[`, first(value, show), value.length, "]");
  }
  const keys = Object.keys(value);
  const properties = first(keys, (key) => {
    const property = Object.getOwnPropertyDescriptor(value, key);
    return `${/^[\w$]+$/.test(key) ? key : JSON.stringify(key)}: ${property.get ? "[Getter]" : show(property.value)}`;
  });
  return list(`${prefix}{`, properties, keys.length, "}");
}

const plain = (value) => (typeof value === "string" ? value : inspect(value));
const integer = (value) => String(Number.parseInt(plain(value), 10));
const float = (value) => String(Number.parseFloat(plain(value)));
const specifiers = { s: plain, d: integer, i: integer, f: float, o: inspect, O: inspect, c: () => "" };

provide.format = (args) => {
  if (typeof args[0] !== "string") return args.map(plain).join(" ");
  let used = 1;
  const head = args[0].replace(/%([sdifoOc%])/g, (whole, letter) => {
    if (letter === "%") return "%";
    return used < args.length ? specifiers[letter](args[used++]) : whole;
  });
  return [head, ...args.slice(used).map(plain)].join(" ");
};
