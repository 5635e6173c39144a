// Runs in the Worker. Each command from Go is answered by the script's host calls and then ["done"].
const ALLOWED = `globalThis undefined NaN Infinity eval isFinite isNaN parseFloat parseInt escape unescape decodeURI
  decodeURIComponent encodeURI encodeURIComponent Object Function Array Number Boolean String Symbol BigInt Date RegExp
  Promise Proxy Reflect JSON Math Intl Temporal Iterator Map Set WeakMap WeakSet WeakRef FinalizationRegistry
  ArrayBuffer DataView Atomics DisposableStack AsyncDisposableStack TextEncoder TextDecoder atob btoa structuredClone
  URL URLSearchParams DOMException crypto constructor`.split(/\s+/);
const ALLOWED_FAMILIES = /^((Aggregate|Eval|Range|Reference|Suppressed|Syntax|Type|URI)?Error|\w+\d+(Clamped)?Array)$/;
const MESSAGE_BYTES = 1024; // about what the browser holds for a message, besides its text

const post = postMessage.bind(self);
const listen = addEventListener.bind(self);
const { createObjectURL, revokeObjectURL } = URL;
const BrowserBlob = Blob;
const evaluate = self.eval;
const channel = new MessageChannel();

// What a browser offers keeps growing, so all that is not known to be harmless goes.
for (let scope = self; scope !== Object.prototype; scope = Object.getPrototypeOf(scope)) {
  for (const name of Object.getOwnPropertyNames(scope)) {
    if (!ALLOWED.includes(name) && !ALLOWED_FAMILIES.test(name)) Reflect.deleteProperty(scope, name);
  }
}
Error.stackTraceLimit = 100;

let port;
let maxBytes;
let sentBytes;

function host(kind, text) {
  sentBytes += text.length + MESSAGE_BYTES;
  if (sentBytes <= maxBytes) return post(["host", kind, text]);
  // A Worker cannot wait for Go, so one that outruns it would fill the page's memory.
  post(["full"]);
  for (;;);
}

/** Waits for the microtasks, and then for the task in which the browser tells of their rejections. */
async function drain() {
  for (let tasks = 0; tasks < 2; tasks++) {
    await new Promise((resolve) => {
      channel.port1.onmessage = resolve;
      channel.port2.postMessage(null);
    });
  }
}

const commands = {
  start(prelude, limit) {
    maxBytes = limit;
    port = evaluate(prelude)(host);
  },
  async load(name, code) {
    const url = createObjectURL(
      new BrowserBlob(["__koromo_began();", code, `\n//# sourceURL=${name}`], { type: "text/javascript" }),
    );
    // A module may await a timer, which only a later turn can fire. So wait only until it has begun.
    await new Promise((resolve) => {
      globalThis.__koromo_began = resolve;
      const exports = import(url);
      exports.catch(resolve);
      port.loaded(exports);
    });
    revokeObjectURL(url);
    await drain();
  },
  async deliver(messages) {
    for (const message of messages) port.accept(message);
    while (port.step()) await drain();
  },
  answer(replies) {
    for (const reply of replies) port.answer(...reply);
  },
};

listen("unhandledrejection", (event) => {
  event.preventDefault();
  port.rejection(event.promise, event.reason, false);
});

listen("message", async ({ data: [command, ...args] }) => {
  sentBytes = 0;
  try {
    await commands[command](...args);
    post(["done"]);
  } catch (error) {
    post(["failed", String(error)]);
  }
});
