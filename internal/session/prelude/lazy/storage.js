// Libraries that find a window take its storage for granted. This one lasts only as long as the VM.
function storage(warning) {
  const items = new Map();
  return {
    get length() {
      return items.size;
    },
    key: (index) => [...items.keys()][index] ?? null,
    getItem: (key) => items.get(String(key)) ?? null,
    setItem(key, value) {
      if (warning) console.warn(warning);
      warning = "";
      items.set(String(key), String(value));
    },
    removeItem: (key) => void items.delete(String(key)),
    clear: () => items.clear(),
  };
}

provide.sessionStorage = storage("");
provide.localStorage = storage("localStorage is lost when the UI ends; to keep a value, hand it to Go with callNative");
