import { encodeFields } from "../brrp/encode";
import type { Fields } from "../brrp/ops";
import {
  APPEND_CHILD,
  CLEAR_CONTAINER,
  COMMIT,
  CREATE_NODE,
  CREATE_TEXT,
  DESTROY_NODE,
  INSERT_BEFORE,
  UPDATE_NODE,
  UPDATE_TEXT,
} from "../brrp/ops.gen";
import { host } from "../host";

/** Carries one root's ops to the host. A `before` of 0 means the end. */
export interface Transport {
  createNode(type: string, props: string, parent: number, before: number): number;
  createText(text: string, parent: number, before: number): number;
  place(parent: number, child: number, before: number): void;
  updateNode(id: number, props: string): void;
  updateText(id: number, text: string): void;
  destroy(id: number): void;
  clear(): void;
  commit(): void;
}

/** The roots of an app draw their ids from one counter. */
export interface IdCounter {
  last: number;
}

export function openTransport(root: string, binaryOps: boolean | undefined, ids: IdCounter): Transport {
  const choice = host.__BEVY_REACT_BINARY_OPS;
  const binary =
    binaryOps ??
    (choice === undefined
      ? typeof host.__react_commit_ops === "function"
      : choice === true || choice === 1 || choice === "1");
  const needed = binary ? "__react_commit_ops" : "__react_create_node";
  if (typeof host[needed] !== "function") {
    throw new Error(`koromo: the host has no ${needed}, which ${binary ? "binary" : "per-op"} mode needs`);
  }
  return binary ? frameTransport(root, ids) : perOpTransport(root);
}

function frameTransport(root: string, ids: IdCounter): Transport {
  const send = host.__react_commit_ops as NonNullable<typeof host.__react_commit_ops>;
  // An interpreter must not loop over bytes, so the host packs them if it can. Quotes keep newlines out of its text.
  const field: (text: string) => string = send.pack ? JSON.stringify : String;
  let fields: Fields = [];

  function place(parent: number, child: number, before: number): void {
    if (before === 0) fields.push(APPEND_CHILD, parent, child);
    else fields.push(INSERT_BEFORE, parent, child, before);
  }

  return {
    createNode(type, props, parent, before) {
      const id = ++ids.last;
      if (before === 0) fields.push(CREATE_NODE, id, type, props, APPEND_CHILD, parent, id);
      else fields.push(CREATE_NODE, id, type, props, INSERT_BEFORE, parent, id, before);
      return id;
    },
    createText(text, parent, before) {
      const id = ++ids.last;
      fields.push(CREATE_TEXT, id, field(text));
      place(parent, id, before);
      return id;
    },
    place,
    updateNode: (id, props) => fields.push(UPDATE_NODE, id, props),
    updateText: (id, text) => fields.push(UPDATE_TEXT, id, field(text)),
    destroy: (id) => fields.push(DESTROY_NODE, id),
    clear: () => fields.push(CLEAR_CONTAINER),
    commit() {
      if (fields.length === 0) return;
      const frame = fields;
      fields = [];
      frame.push(COMMIT);
      if (send.pack) send.pack(root, frame.join("\n"));
      else send(encodeFields(root, frame));
    },
  };
}

function perOpTransport(root: string): Transport {
  function place(parent: number, child: number, before: number): number {
    if (before === 0) host.__react_append_child(root, parent, child);
    else host.__react_insert_before(root, parent, child, before);
    return child;
  }

  return {
    createNode: (type, props, parent, before) => place(parent, host.__react_create_node(root, type, props), before),
    createText: (text, parent, before) => place(parent, host.__react_create_text(root, text), before),
    place,
    updateNode: (id, props) => host.__react_update_node(root, id, props),
    updateText: (id, text) => host.__react_update_text(root, id, text),
    destroy: (id) => host.__react_destroy_node(root, id),
    clear: () => host.__react_clear_container(root),
    commit() {},
  };
}
