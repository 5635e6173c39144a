// Code generated from js/src/commands by go generate ./reactbridge/cmdbuf. DO NOT EDIT.
// bridge/listeners.ts
var Listeners = class {
  sets = /* @__PURE__ */ new Map();
  /** Returns the function that removes it. */
  add(key, listener) {
    const set = this.sets.get(key) ?? /* @__PURE__ */ new Set();
    this.sets.set(key, set.add(listener));
    return () => {
      if (set.delete(listener) && set.size === 0) this.sets.delete(key);
    };
  }
  /** A copy, so that listeners may come and go while it is called. */
  of(key) {
    const set = this.sets.get(key);
    return set === void 0 ? [] : [...set];
  }
  keys() {
    return [...this.sets.keys()];
  }
};

// commands/kinds.gen.ts
var CREATE_NODE = 1;
var DESTROY_NODE = 2;
var INSERT_CHILD = 3;
var REMOVE_CHILD = 4;
var SET_STYLE = 5;
var SET_PROP_STR = 6;
var SET_PROP_NUM = 7;
var SET_PROP_BOOL = 8;
var SET_PROP_NULL = 9;
var SET_TEXT = 10;
var SET_LISTENER = 11;
var SET_ROOT = 12;
var KINDS = {
  View: 0,
  Text: 1,
  RawText: 2,
  Image: 3,
  ScrollView: 4,
  TextInput: 5,
  StackView: 6,
  TabBar: 7,
  Switch: 8,
  Slider: 9,
  ActivityIndicator: 10,
  ProgressBar: 11,
  Button: 12,
  Modal: 13,
  Alert: 14,
  Icon: 15,
  SegmentedControl: 16,
  Stepper: 17,
  SearchBar: 18,
  Picker: 19,
  Select: 19,
  DatePicker: 20,
  NavigationBar: 21,
  TextEditor: 22,
  Textarea: 22,
  WebView: 23,
  MapView: 24,
  VideoView: 25
};

// commands/writer.ts
var KEPT_STRINGS = 4096;
var KEPT_LENGTH = 48;
var CommandWriter = class {
  bytes = new Uint8Array(4096);
  view = new DataView(this.bytes.buffer);
  length = 0;
  lastId = 0;
  /** Names and short values recur, and an interpreter copies an array far faster than it loops over a string. */
  encoded = /* @__PURE__ */ new Map();
  /** Returns the new node's id. */
  createNode(kind) {
    if (!Object.hasOwn(KINDS, kind)) throw new RangeError(`koromo: there is no kind of node named ${kind}`);
    this.begin(CREATE_NODE, ++this.lastId);
    this.byte(KINDS[kind]);
    return this.lastId;
  }
  destroyNode(id) {
    this.begin(DESTROY_NODE, id);
  }
  /** The child must have no parent. An index past the end appends. */
  insertChild(parent, child, index) {
    this.begin(INSERT_CHILD, parent);
    this.u32(child);
    this.u32(Math.min(index, 4294967295));
  }
  removeChild(parent, child) {
    this.begin(REMOVE_CHILD, parent);
    this.u32(child);
  }
  /** `null` restores the default. */
  setStyle(id, name, value) {
    this.named(SET_STYLE, id, name, String(value ?? ""));
  }
  /** The value's type picks the opcode. `null` unsets the prop, and what is no number or boolean goes as a string. */
  setProp(id, key, value) {
    if (value === null || value === void 0) {
      this.named(SET_PROP_NULL, id, key);
    } else if (typeof value === "number") {
      this.named(SET_PROP_NUM, id, key);
      const at = this.take(8);
      this.view.setFloat64(at, value, true);
    } else if (typeof value === "boolean") {
      this.named(SET_PROP_BOOL, id, key);
      this.byte(value ? 1 : 0);
    } else {
      this.named(SET_PROP_STR, id, key, String(value));
    }
  }
  setText(id, text) {
    this.named(SET_TEXT, id, text);
  }
  setListener(id, event, enabled) {
    this.named(SET_LISTENER, id, event);
    this.byte(enabled ? 1 : 0);
  }
  setRoot(id) {
    this.begin(SET_ROOT, id);
  }
  /** Hands over what has been recorded, if anything. The array is reused, so `flush` must copy it. */
  drain(flush) {
    const { length } = this;
    this.length = 0;
    if (length > 0) flush(this.bytes, length);
  }
  /** Makes room, and returns where it starts. It may replace `bytes` and `view`. */
  take(size) {
    const at = this.length;
    this.length += size;
    if (this.length > this.bytes.length) {
      const larger = new Uint8Array(this.length * 2);
      larger.set(this.bytes);
      this.bytes = larger;
      this.view = new DataView(larger.buffer);
    }
    return at;
  }
  begin(opcode, id) {
    const at = this.take(5);
    this.bytes[at] = opcode;
    this.view.setUint32(at + 1, id, true);
  }
  /** Strings are encoded before anything is written, so one that throws leaves no half of a command. */
  named(opcode, id, name, value) {
    const first = this.encoded.get(name) ?? this.encode(String(name));
    const second = value === void 0 ? void 0 : this.encoded.get(value) ?? this.encode(value);
    this.begin(opcode, id);
    const at = this.take(first.length + (second?.length ?? 0));
    this.bytes.set(first, at);
    if (second) this.bytes.set(second, at + first.length);
  }
  byte(value) {
    const at = this.take(1);
    this.bytes[at] = value;
  }
  u32(value) {
    const at = this.take(4);
    this.view.setUint32(at, value, true);
  }
  encode(text) {
    const bytes = withLength(text);
    if (text.length <= KEPT_LENGTH) {
      if (this.encoded.size === KEPT_STRINGS) this.encoded.clear();
      this.encoded.set(text, bytes);
    }
    return bytes;
  }
};
function withLength(text) {
  const out = new Uint8Array(4 + text.length * 3);
  let at = 4;
  for (let i = 0; i < text.length; i++) {
    let code = text.codePointAt(i);
    if (code < 128) {
      out[at++] = code;
      continue;
    }
    if (code > 65535) i++;
    else if (code >= 55296 && code <= 57343) code = 65533;
    const more = code < 2048 ? 1 : code < 65536 ? 2 : 3;
    out[at++] = 65408 >> more | code >> 6 * more;
    for (let shift = 6 * (more - 1); shift >= 0; shift -= 6) out[at++] = 128 | code >> shift & 63;
  }
  new DataView(out.buffer).setUint32(0, at - 4, true);
  return out.subarray(0, at);
}

// commands/runtime.ts
var STORE = "store";
function createRuntime(host, guard) {
  const dom = new ListeningWriter();
  const calls = /* @__PURE__ */ new Map();
  const listeners = new Listeners();
  const stores = /* @__PURE__ */ new Map();
  const native = {
    call: (module, method, args) => new Promise((resolve, reject) => {
      calls.set(host.invoke(module, method, JSON.stringify(args) ?? "null"), { resolve, reject });
    }),
    on(module, event, listener) {
      const stop = listeners.add(`${module}
${event}`, listener);
      const latest = module === STORE ? stores.get(event) : void 0;
      if (latest !== void 0) guard(listener, JSON.parse(latest));
      return stop;
    }
  };
  return {
    __an_dom: dom,
    __an_native: native,
    __an_drain: () => dom.drain((bytes, length) => host.flush(bytes, length)),
    __an_dispatch(id, event, payload) {
      const handler = dom.handlers.get(id)?.get(event);
      if (handler) guard(handler.run, payload);
    },
    __an_settle(callId, ok, json) {
      const call = calls.get(callId);
      calls.delete(callId);
      if (ok) call?.resolve(JSON.parse(json));
      else call?.reject(new Error(JSON.parse(json)));
    },
    __an_module_event(module, event, json) {
      if (module === STORE) stores.set(event, json);
      for (const listener of listeners.of(`${module}
${event}`)) guard(listener, JSON.parse(json));
    }
  };
}
var ListeningWriter = class extends CommandWriter {
  handlers = /* @__PURE__ */ new Map();
  listen(id, event, run) {
    const ofNode = this.handlers.get(id) ?? /* @__PURE__ */ new Map();
    const handler = { run };
    this.handlers.set(id, ofNode.set(event, handler));
    this.setListener(id, event, true);
    return () => {
      if (this.handlers.get(id)?.get(event) !== handler) return;
      ofNode.delete(event);
      if (ofNode.size === 0) this.handlers.delete(id);
      this.setListener(id, event, false);
    };
  }
  destroyNode(id) {
    this.handlers.delete(id);
    super.destroyNode(id);
  }
};

// <stdin>
provide.createRuntime = createRuntime;
