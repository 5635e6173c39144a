// The globals of a bundle for the command buffer. They are made when it first reaches for one.
const { stringify } = JSON;
const names = [
  "__an",
  "__an_dom",
  "__an_native",
  "__an_dispatch",
  "__an_drain",
  "__an_tick",
  "__an_settle",
  "__an_module_event",
];
const levels = ["debug", "info", "warn", "error"];

let chunks = [];
let lastCallId = 0;

const host = {
  flush(bytes, length) {
    if (!(bytes instanceof Uint8Array) || !port.isId(length) || length > bytes.length) {
      throw new TypeError("__an.flush needs a Uint8Array and a length within it");
    }
    const used = bytes.subarray(0, length);
    if (length > 0) chunks.push(used.toBase64 ? used.toBase64() : port.lazy("text").toBase64(used));
  },
  now: () => performance.now(),
  log: (level, text) => console[levels[level] ?? "log"](String(text)),
  invoke(module, method, json) {
    globalThis.__react_call(module === "game" ? method : `${module}.${method}`, json, ++lastCallId);
    return lastCallId;
  },
};

function settle(callId, answer) {
  const only = answer && typeof answer === "object" && Object.keys(answer).length === 1 ? answer : {};
  if (typeof only.error === "string") globalThis.__an_settle(callId, false, stringify(only.error));
  else globalThis.__an_settle(callId, true, stringify("__koromo_value" in only ? only.__koromo_value : answer));
}

function emit(name, value) {
  const dot = name.indexOf(".");
  globalThis.__an_module_event("game", name, stringify(value));
  if (dot > 0 && !name.startsWith("game.")) {
    globalThis.__an_module_event(name.slice(0, dot), name.slice(dot + 1), stringify(value));
  }
}

function start() {
  port.commands = true;
  // Timers run on the host's clock, so a tick has nothing to do.
  const globals = { __an: host, __an_tick() {}, ...port.lazy("commands.gen").createRuntime(host, port.guard) };
  for (const name of names) {
    Object.defineProperty(globalThis, name, { value: globals[name], writable: true, configurable: true });
  }
  globalThis.__react_register_event_dispatcher((_root, id, type, payload) =>
    globalThis.__an_dispatch(id, type, payload),
  );
  globalThis.__react_register_bridge_call_resolver(settle);
  globalThis.__react_register_bridge_dispatcher((name, value) =>
    globalThis.__an_module_event("store", name, stringify(value)),
  );
  globalThis.__koromo_register_listener(emit);
}

for (const name of names) {
  Object.defineProperty(globalThis, name, {
    configurable: true,
    get() {
      start();
      return globalThis[name];
    },
    set(value) {
      start();
      globalThis[name] = value;
    },
  });
}

// All that a turn has written leaves as one buffer, at its end.
const { step } = port;
port.step = () => {
  if (step()) return true;
  if (port.commands) port.guard(globalThis.__an_drain);
  if (chunks.length > 0) port.request("command", { root: "main", name: "buffer", text: chunks.join(" ") });
  chunks = [];
  return false;
};
