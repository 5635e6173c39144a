// Events with no tree to bubble through, and the abort signals built on them.
provide.DOMException = class DOMException extends Error {
  constructor(message = "", name = "Error") {
    super(message);
    this.name = name;
  }
};

const halted = new WeakSet();

provide.Event = class Event {
  constructor(type, { bubbles = false, cancelable = false } = {}) {
    const timeStamp = performance.now();
    Object.assign(this, { type: String(type), bubbles, cancelable, timeStamp, defaultPrevented: false });
    this.target = this.currentTarget = null;
  }

  preventDefault() {
    this.defaultPrevented = this.cancelable;
  }

  stopPropagation() {}

  stopImmediatePropagation() {
    halted.add(this);
  }
};

provide.CustomEvent = class CustomEvent extends provide.Event {
  constructor(type, options = {}) {
    super(type, options);
    this.detail = options.detail ?? null;
  }
};

provide.EventTarget = class EventTarget {
  #listeners = new Map(); // by type, a map from each listener to its options

  addEventListener(type, listener, options) {
    if (!this.#listeners.has(type)) this.#listeners.set(type, new Map());
    const listeners = this.#listeners.get(type);
    if (!listener || listeners.has(listener) || options?.signal?.aborted) return;
    listeners.set(listener, options);
    options?.signal?.addEventListener("abort", () => listeners.delete(listener));
  }

  removeEventListener(type, listener) {
    this.#listeners.get(type)?.delete(listener);
  }

  dispatchEvent(event) {
    const listeners = this.#listeners.get(event.type) ?? new Map();
    event.target = event.currentTarget = this;
    for (const [listener, options] of [...listeners]) {
      if (halted.has(event) || !listeners.has(listener)) continue;
      if (options?.once) listeners.delete(listener);
      port.guard(() => (typeof listener === "function" ? listener.call(this, event) : listener.handleEvent(event)));
    }
    event.currentTarget = null;
    halted.delete(event);
    return !event.defaultPrevented;
  }
};

function abort(signal, reason = new DOMException("The operation was aborted", "AbortError")) {
  if (!signal.aborted) Object.assign(signal, { aborted: true, reason }).dispatchEvent(new provide.Event("abort"));
  return signal;
}

provide.AbortSignal = class AbortSignal extends provide.EventTarget {
  aborted = false;
  reason;
  onabort = null;

  constructor() {
    super();
    this.addEventListener("abort", (event) => this.onabort?.(event));
  }

  throwIfAborted() {
    if (this.aborted) throw this.reason;
  }

  static abort(reason) {
    return abort(new AbortSignal(), reason);
  }

  static timeout(delay) {
    const signal = new AbortSignal();
    setTimeout(() => abort(signal, new DOMException("The operation timed out", "TimeoutError")), delay);
    return signal;
  }

  static any(sources) {
    const signal = new AbortSignal();
    for (const source of sources) {
      if (source.aborted) return abort(signal, source.reason);
      source.addEventListener("abort", () => abort(signal, source.reason), { signal });
    }
    return signal;
  }
};

provide.AbortController = class AbortController {
  signal = new provide.AbortSignal();

  abort(reason) {
    abort(this.signal, reason);
  }
};
