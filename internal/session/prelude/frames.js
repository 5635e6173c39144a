// The three ways to send ops: a frame of bytes, a frame of text, and one call for each op.
const { stringify } = JSON;
const { isId, opcodes } = port;

const waiting = new Map(); // the lines of this turn's per-op calls, by root
let lastId = 0;

function raiseIds(highest) {
  if (highest) lastId = Math.max(lastId, Number(highest));
}
port.lateReplies.bytes = raiseIds;
port.lateReplies.pack = raiseIds;

const field = (text) => (text[0] === '"' || text.includes("\n") ? stringify(text) : text);
const sendText = (root, text) => raiseIds(port.send("pack", `${field(root)}\n${text}`));

port.flushOps = () => {
  if (waiting.size === 0) return;
  const frames = [...waiting];
  waiting.clear();
  for (const [root, lines] of frames) port.guard(sendText, root, lines.join("\n"));
};

function commitOps(frame) {
  const bytes = frame instanceof ArrayBuffer ? new Uint8Array(frame) : frame;
  if (!(bytes instanceof Uint8Array)) throw new TypeError("__react_commit_ops needs a Uint8Array or an ArrayBuffer");
  port.flushOps();
  raiseIds(port.send("bytes", bytes.toBase64 ? bytes.toBase64() : port.lazy("text").toBase64(bytes)));
}

commitOps.pack = (root, text) => {
  if (typeof root !== "string" || typeof text !== "string") {
    throw new TypeError("__react_commit_ops.pack needs a root and a text, both strings");
  }
  port.flushOps();
  sendText(root, text);
};

// Per-op calls never throw: an argument of the wrong type has a default.
const id = (value) => (isId(value) ? value : 0);
const text = (value, otherwise) => (typeof value === "string" ? field(value) : otherwise);

function op(root, ...fields) {
  const lines = fields.join("\n");
  const key = typeof root === "string" ? root : "root";
  const ops = waiting.get(key);
  if (ops) ops.push(lines);
  else waiting.set(key, [lines]);
}

Object.assign(globalThis, {
  __react_commit_ops: commitOps,
  __react_create_node(root, type, props) {
    op(root, opcodes.CreateNode, ++lastId, text(type, "node"), text(props, "{}"));
    return lastId;
  },
  __react_create_text(root, content) {
    op(root, opcodes.CreateText, ++lastId, text(content, ""));
    return lastId;
  },
  __react_append_child: (root, parent, child) => op(root, opcodes.AppendChild, id(parent), id(child)),
  __react_insert_before: (root, parent, child, before) =>
    op(root, opcodes.InsertBefore, id(parent), id(child), id(before)),
  __react_remove_child: (root, parent, child) => op(root, opcodes.RemoveChild, id(parent), id(child)),
  __react_update_node: (root, node, props) => op(root, opcodes.UpdateNode, id(node), text(props, "{}")),
  __react_update_text: (root, node, content) => op(root, opcodes.UpdateText, id(node), text(content, "")),
  __react_destroy_node: (root, node) => op(root, opcodes.DestroyNode, id(node)),
  __react_clear_container: (root) => op(root, opcodes.ClearContainer),
});
