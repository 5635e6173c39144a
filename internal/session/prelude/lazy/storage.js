// localStorage and sessionStorage. Each holds all of its items, and localStorage also tells Go of each change if the game
// has given it a home.
const { stringify } = JSON;

const bytesOf = (key, value) => (value === undefined ? 0 : 2 * (key.length + value.length));

function storage({ items: stored = {}, quota = Infinity, onChange }) {
  const items = new Map(Object.entries(stored));
  let bytes = 0;
  for (const [key, value] of items) bytes += bytesOf(key, value);

  /** An undefined value removes the item. A storage that is past its quota may still shrink. */
  function change(key, value) {
    if (items.get(key) === value) return;
    const growth = bytesOf(key, value) - bytesOf(key, items.get(key));
    if (growth > 0 && bytes + growth > quota) {
      const message = `localStorage has no room for ${stringify(key.slice(0, 80))}: Limits.StorageBytes is ${quota}`;
      throw new DOMException(message, "QuotaExceededError");
    }
    onChange?.(key, value);
    bytes += growth;
    if (value === undefined) items.delete(key);
    else items.set(key, value);
  }

  const methods = {
    get length() {
      return items.size;
    },
    key: (index) => [...items.keys()][index] ?? null,
    getItem: (key) => items.get(String(key)) ?? null,
    setItem: (key, value) => change(String(key), String(value)),
    removeItem: (key) => change(String(key), undefined),
    clear() {
      for (const key of items.keys()) change(key, undefined);
    },
  };

  // As in a browser, an item is also a property, unless its key is the name of a method.
  const isItem = (target, key) => typeof key === "string" && !(key in target);
  return new Proxy(Object.create(methods), {
    get: (target, key) => (isItem(target, key) ? items.get(key) : target[key]),
    has: (target, key) => items.has(key) || key in target,
    ownKeys: () => [...items.keys()],
    getOwnPropertyDescriptor: (target, key) =>
      isItem(target, key) && items.has(key)
        ? { value: items.get(key), writable: true, enumerable: true, configurable: true }
        : Reflect.getOwnPropertyDescriptor(target, key),
    set(target, key, value) {
      if (!isItem(target, key)) return Reflect.set(target, key, value);
      change(key, String(value));
      return true;
    },
    deleteProperty(target, key) {
      change(key, undefined);
      return Reflect.deleteProperty(target, key);
    },
  });
}

let warned = false;

function warnOfLoss() {
  if (!warned) console.warn("localStorage is lost when the UI ends; to keep it, give the UI an Options.Storage");
  warned = true;
}

const tellGo = (key, value) => port.send("store", `${stringify(key)}\n${stringify(value) ?? ""}`);

provide.sessionStorage = storage({});
provide.localStorage = storage({ ...port.stored, onChange: port.stored ? tellGo : warnOfLoss });
port.stored = undefined;
