// The standard globals that need no clock. Those of lazy/ are made on first use, and only if the engine has none.
const resolved = Promise.resolve();

Object.assign(globalThis, {
  window: globalThis,
  process: { env: { NODE_ENV: "production" } },
  reportError: (thrown) => port.report(thrown),
  queueMicrotask(callback) {
    port.needFunction(callback, "queueMicrotask");
    resolved.then(() => port.guard(callback));
  },
});
globalThis.self ??= globalThis;

const modules = {};
const compile = Function;

/** Runs a file of lazy/ once, and returns what it put in `provide`. */
port.lazy = (file) => {
  if (!modules[file]) {
    const provide = {};
    compile("port", "provide", `"use strict";${port.lazySources[file]}`)(port, provide);
    modules[file] = provide;
  }
  return modules[file];
};

const lazyGlobals = {
  text: ["TextEncoder", "TextDecoder", "atob", "btoa"],
  events: ["DOMException", "Event", "CustomEvent", "EventTarget", "AbortSignal", "AbortController"],
  clone: ["structuredClone"],
  crypto: ["crypto"],
  url: ["URL", "URLSearchParams", "location"],
  storage: ["localStorage", "sessionStorage"],
  intl: ["Intl"],
};

if (!("Intl" in globalThis)) {
  const localeMethods = {
    Number: ["toLocaleString"],
    BigInt: ["toLocaleString"],
    Array: ["toLocaleString"],
    Date: ["toLocaleString", "toLocaleDateString", "toLocaleTimeString"],
    String: ["localeCompare", "toLocaleUpperCase", "toLocaleLowerCase"],
  };
  for (const [type, names] of Object.entries(localeMethods)) {
    const { prototype } = globalThis[type];
    for (const name of names) {
      const native = prototype[name];
      function value(...args) {
        return port.lazy("locale-methods")[type][name](this, native, ...args);
      }
      Object.defineProperty(prototype, name, { value, writable: true, configurable: true });
    }
  }
  globalThis.__koromo_intl = (install) => {
    port.installIntl = install;
  };
}

for (const [file, names] of Object.entries(lazyGlobals)) {
  for (const name of names.filter((name) => !(name in globalThis))) {
    const set = (value) => {
      Object.defineProperty(globalThis, name, { value, writable: true, configurable: true });
      return value;
    };
    Object.defineProperty(globalThis, name, { get: () => set(port.lazy(file)[name]), set, configurable: true });
  }
}
