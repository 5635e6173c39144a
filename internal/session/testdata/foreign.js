// A client with the habits of bevy-react's: it builds bottom-up, encodes its own bytes, sends late destroys and
// orphans, works from timers, and registers its callbacks again on each render.
const OPS = {
  create_node: 1,
  create_text: 2,
  append_child: 3,
  insert_before: 4,
  remove_child: 5,
  update_node: 6,
  update_text: 7,
  destroy_node: 8,
};
const binary = () => globalThis.__BEVY_REACT_BINARY_OPS ?? typeof __react_commit_ops === "function";

let lastId = 0;
let queued = [];
let nodes;

function encode(root, ops) {
  const view = new DataView(new ArrayBuffer(4096));
  const bytes = new Uint8Array(view.buffer);
  let at = 3; // the frame is a view into a larger buffer
  const put = (size, write) => {
    write(at);
    at += size;
  };
  const u32 = (value) => put(4, (at) => view.setUint32(at, value, true));
  const field = (value) => {
    if (typeof value === "number") return put(8, (at) => view.setBigUint64(at, BigInt(value), true));
    const text = new TextEncoder().encode(value);
    u32(text.length);
    put(text.length, (at) => bytes.set(text, at));
  };
  u32(0x50525242);
  u32(1);
  field(root);
  u32(ops.length);
  for (const [code, ...fields] of ops) {
    bytes[at++] = code;
    fields.forEach(field);
  }
  return bytes.subarray(3, at);
}

function op(root, name, ...fields) {
  if (!binary()) return globalThis[`__react_${name}`](root, ...fields);
  if (name.startsWith("create")) fields.unshift(++lastId);
  queued.push([OPS[name], ...fields]);
  return lastId;
}

function commit(root) {
  if (binary()) __react_commit_ops(encode(root, [...queued, [10]]));
  queued = [];
}

function mount(root) {
  op(root, "create_node", "bevy-node", '{"testID":"orphan"}');
  const label = op(root, "create_node", "bevy-text", '{"ref":null}');
  op(root, "update_node", label, '{"content":"héllo 🎮"}');
  const bare = op(root, "create_text", "bare\n");
  const box = op(root, "create_node", "bevy-button", '{"testID":"box","onClick":true}');
  op(root, "append_child", box, label);
  op(root, "insert_before", box, bare, box);
  op(root, "append_child", 0, box);
  commit(root);
  nodes = { label, bare, box };
}

function dispatchEvent(root) {
  if (nodes.label) {
    op(root, "remove_child", nodes.box, nodes.label);
    op(root, "destroy_node", nodes.label);
    commit(root);
    op(root, "destroy_node", nodes.label);
    nodes.label = 0;
    setTimeout(() => nodes.boundary.reset(), 0);
  } else {
    op(root, "update_text", nodes.bare, "first");
    commit(root);
    op(root, "update_text", nodes.bare, "second");
    commit(root);
  }
}

__react_register_event_dispatcher(dispatchEvent);

export default {
  render(root) {
    if (typeof WebSocket !== "undefined") throw new Error("this client would dial its developer tools");
    __react_register_event_dispatcher(dispatchEvent);
    setTimeout(() => mount(root), 0);
  },
  unmount(root) {
    op(root, "destroy_node", nodes.box);
    commit(root);
  },
  dispatchEvent,
};
