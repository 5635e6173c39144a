// URL and URLSearchParams. Hosts are only lower-cased: there is no Punycode, and addresses are not normalized.
const PORTS = { "http:": "80", "https:": "443", "ws:": "80", "wss:": "443", "ftp:": "21", "file:": "" };
const isSpecial = (protocol) => Object.hasOwn(PORTS, protocol);
const hex = (character) => `%${character.charCodeAt(0).toString(16).toUpperCase()}`;
const percent = (character) => encodeURIComponent(character.toWellFormed()).replace(/[!'()~]/, hex);
const escaper = (more) => (text) => String(text).replace(new RegExp(`[^!-~]|["<>${more}]`, "gu"), percent);
const escapePath = escaper("#?^`{}");
const escapeQuery = escaper("#'");
const escapeHash = escaper("`");
const escapeUser = escaper("#?^`{}/:;=@[\\]\\\\|");
const escapeForm = (text) => text.replace(/[^\w*.-]/gu, (character) => (character === " " ? "+" : percent(character)));

function unescapeForm(text) {
  return text.replaceAll("+", " ").replace(/(%[\da-f]{2})+/gi, (run) => {
    const bytes = Uint8Array.from(run.slice(1).split("%"), (pair) => Number.parseInt(pair, 16));
    return new TextDecoder("utf-8", { ignoreBOM: true }).decode(bytes);
  });
}

function parseForm(text) {
  const pairs = text.replace(/^\?/, "").split("&").filter(Boolean);
  return pairs.map((pair) => /^([^=]*)=?(.*)/s.exec(pair).slice(1).map(unescapeForm));
}

let link; // ties a URL to its searchParams

provide.URLSearchParams = class URLSearchParams {
  #pairs;
  #changed;

  static {
    link = (params, search, changed) => {
      params.#pairs = parseForm(search);
      params.#changed = changed;
    };
  }

  constructor(from = "") {
    if (typeof from !== "object" || from === null) this.#pairs = parseForm(String(from ?? ""));
    else
      this.#pairs = Array.from(from[Symbol.iterator] ? from : Object.entries(from), (pair) => Array.from(pair, String));
  }

  #keep(pairs) {
    this.#pairs = pairs;
    this.#changed?.(String(this));
  }

  get size() {
    return this.#pairs.length;
  }
  append(name, value) {
    this.#keep([...this.#pairs, [String(name), String(value)]]);
  }
  delete(name, value) {
    this.#keep(
      this.#pairs.filter((pair) => pair[0] !== String(name) || (value !== undefined && pair[1] !== String(value))),
    );
  }
  set(name, value) {
    const first = this.#pairs.find((pair) => pair[0] === String(name));
    if (!first) return this.append(name, value);
    first[1] = String(value);
    this.#keep(this.#pairs.filter((pair) => pair === first || pair[0] !== first[0]));
  }
  sort() {
    this.#keep(this.#pairs.sort(([a], [b]) => (a > b) - (a < b)));
  }
  get(name) {
    return this.getAll(name)[0] ?? null;
  }
  getAll(name) {
    return this.#pairs.filter((pair) => pair[0] === String(name)).map((pair) => pair[1]);
  }
  has(name, value) {
    return this.getAll(name).some((found) => value === undefined || found === String(value));
  }
  forEach(callback, self) {
    for (const [name, value] of this) callback.call(self, value, name, this);
  }
  *entries() {
    for (const pair of this.#pairs) yield [...pair];
  }
  *keys() {
    for (const pair of this.#pairs) yield pair[0];
  }
  *values() {
    for (const pair of this.#pairs) yield pair[1];
  }
  [Symbol.iterator]() {
    return this.entries();
  }
  toString() {
    return this.#pairs.map((pair) => pair.map(escapeForm).join("=")).join("&");
  }
};

function withoutDots(path) {
  const segments = path.split("/").slice(1);
  const kept = [];
  for (const [i, segment] of segments.entries()) {
    const dots = /^(\.|%2e){1,2}$/i.test(segment) ? segment.replace(/%2e/gi, ".").length : 0;
    if (dots === 2) kept.pop();
    if (dots === 0 || i === segments.length - 1) kept.push(dots === 0 ? segment : "");
  }
  return `/${kept.join("/")}`;
}

/** Returns a URL's parts, or null. `hostname` is null where there is no "//". */
function parse(input, base) {
  const text = input.replace(/^[\0- ]+|[\0- ]+$|[\t\n\r]/g, "");
  let [, scheme, path, search, hash = ""] = /^([a-z][a-z\d+.-]*:)?([^?#]*)(\?[^#]*)?(#.*)?$/is.exec(text);
  const protocol = scheme?.toLowerCase() ?? base?.protocol;
  const special = isSpecial(protocol);
  const relative = !scheme || (special && protocol === base?.protocol);
  if (!protocol || (!scheme && base.hostname === null && base.pathname[0] !== "/" && text[0] !== "#")) return null;
  if (special) path = path.replaceAll("\\", "/");
  const networked = special && protocol !== "file:";
  if (networked && (!relative || path.startsWith("//"))) path = path.replace(/^\/*/, "//");

  let parts = { username: "", password: "", hostname: special ? "" : null, port: "" };
  if (path.startsWith("//")) {
    const match = /^\/\/(?:([^:/]*)(?::([^/]*))?@)?(\[[\da-f:.]+\]|[^\0- /:<>@[\\\]^|]*)(?::(\d*))?(\/.*)?$/is.exec(
      path,
    );
    if (!match || Number(match[4]) > 65535 || (networked && match[3] === "")) return null;
    const [, username = "", password = "", host, digits, rest = ""] = match;
    const number = digits ? String(Number(digits)) : "";
    parts = {
      username: escapeUser(username),
      password: escapeUser(password),
      hostname: special ? host.toLowerCase() : host,
    };
    parts.port = number === PORTS[protocol] ? "" : number;
    path = rest;
  } else if (relative) {
    parts = base;
    if (path === "") [path, search] = [base.pathname, search ?? base.search];
    else if (path[0] !== "/") path = `${base.pathname.replace(/\/?[^/]*$/, "")}/${path}`;
  }
  if (special && path[0] !== "/") path = `/${path}`;
  const pathname = path[0] === "/" ? withoutDots(escapePath(path)) : path.replace(/[^ -~]/gu, percent);
  return { ...parts, protocol, pathname, search: escapeQuery(search ?? ""), hash: escapeHash(hash) };
}

function serialize({ protocol, username, password, hostname, port, pathname, search, hash }) {
  const user = username || password ? `${username}${password && `:${password}`}@` : "";
  return `${protocol}${hostname === null ? "" : `//${user}${hostname}${port && `:${port}`}`}${pathname}${search}${hash}`;
}

function resolve(input, base) {
  const baseParts = base === undefined ? undefined : parse(String(base));
  return baseParts === null ? null : parse(String(input), baseParts);
}

const marked = (mark, text) => (text === "" || text[0] === mark ? text : mark + text);

/** How an assignment to each part is written into the URL, which is then parsed again. */
const SETTERS = {
  protocol: (text) => text.replace(/(:.*)?$/, ":"),
  username: escapeUser,
  password: escapeUser,
  hostname: String,
  port: String,
  pathname: (text) => marked("/", escapePath(text)),
  search: (text) => marked("?", escapeQuery(text)),
  hash: (text) => marked("#", text),
};

provide.URL = class URL {
  #parts;
  #params = new provide.URLSearchParams();

  static {
    for (const [name, write] of Object.entries(SETTERS)) {
      Object.defineProperty(URL.prototype, name, {
        get() {
          return (this.#parts[name] ?? "").replace(/^[?#]$/, "");
        },
        set(value) {
          this.#become(parse(serialize({ ...this.#parts, [name]: write(String(value)) })) ?? this.#parts);
        },
        enumerable: true,
        configurable: true,
      });
    }
  }

  static canParse(input, base) {
    return resolve(input, base) !== null;
  }
  static parse(input, base) {
    return URL.canParse(input, base) ? new URL(input, base) : null;
  }

  constructor(input, base) {
    this.#become(resolve(input, base), input);
  }

  #become(parts, input) {
    if (parts === null) throw new TypeError(`Invalid URL: ${input}`);
    this.#parts = parts;
    link(this.#params, parts.search, (query) => {
      parts.search = marked("?", query);
    });
  }

  get href() {
    return serialize(this.#parts);
  }
  set href(input) {
    this.#become(resolve(input), input);
  }
  get host() {
    return this.hostname + (this.port && `:${this.port}`);
  }
  set host(value) {
    const [, hostname, digits] = /^(.*?)(?::(\d+))?$/s.exec(value);
    Object.assign(this, { hostname, port: digits ?? this.port });
  }
  get origin() {
    return PORTS[this.protocol] ? `${this.protocol}//${this.host}` : "null";
  }
  get searchParams() {
    return this.#params;
  }
  toString() {
    return this.href;
  }
  toJSON() {
    return this.href;
  }
};

provide.location = new provide.URL("koromo://app/");
