// The way out to Go, and the reporting of faults.
const { host } = port;
const { stringify } = JSON;

/** Returns Go's reply, or undefined where the engine cannot wait for it. */
port.send = (kind, text) => {
  const reply = host(kind, text);
  if (reply && reply[0] === "!") throw new Error(reply.slice(1));
  return reply;
};

port.request = (kind, body) => port.send(kind, stringify(body));

/** By kind, what takes a reply that came late. */
port.lateReplies = {};

port.answer = (kind, text, reply) => {
  if (reply[0] === "!") port.fault(reply.slice(1));
  else port.lateReplies[kind]?.(reply, text);
};

port.fault = (text, stack = "", componentStack = "") => {
  port.request("fault", { text, stack, componentStack });
};

/** V8 starts a stack with the message, which is the user's text and may look like a frame. */
port.framesOf = (error) => {
  const stack = typeof error.stack === "string" ? error.stack : "";
  const head = String(error);
  return stack.startsWith(head) ? stack.slice(head.length + 1) : stack;
};

port.report = (thrown, prefix = "") => {
  let text = "a value that cannot be shown was thrown";
  let stack = "";
  try {
    if (thrown instanceof Error) [text, stack] = [String(thrown), port.framesOf(thrown)];
    else text = port.format(["Thrown:", thrown]);
  } catch {
    // Its own toString threw.
  }
  port.fault(prefix + text, stack);
};

/** Runs a callback of the script's; what it throws is a fault. */
port.guard = (callback, ...args) => {
  try {
    callback(...args);
  } catch (thrown) {
    port.report(thrown);
  }
};

const unhandled = new Map();

port.rejection = (promise, reason, handled) => {
  if (handled) unhandled.delete(promise);
  else unhandled.set(promise, reason);
};

/** Called when microtasks have drained, so no handler is still on its way. */
port.reportRejections = () => {
  if (unhandled.size === 0) return;
  const reasons = new Set(unhandled.values());
  unhandled.clear();
  for (const reason of reasons) {
    // QuickJS rejects a module's inner promise too, which nothing can handle.
    if (!port.loadErrors.has(reason)) port.report(reason, "Unhandled rejection: ");
  }
  port.loadErrors.clear();
};

port.loadErrors = new Set();

port.needFunction = (value, caller) => {
  if (typeof value !== "function") throw new TypeError(`${caller} needs a function, not ${typeof value}`);
  return value;
};

port.isId = (value) => Number.isSafeInteger(value) && value >= 0;
