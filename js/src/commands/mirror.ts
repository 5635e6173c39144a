import type { KindName } from "./kinds.gen";
import type { Dom, Listener } from "./runtime";

/** A node of a framework's tree. Without a kind it is an anchor or a wrapper, whose children belong to its parent. */
export class MirrorNode {
  kind: KindName | undefined;
  parent: MirrorNode | null = null;
  previous: MirrorNode | null = null;
  next: MirrorNode | null = null;
  first: MirrorNode | null = null;
  last: MirrorNode | null = null;
  /** The nodes that its children put on the wire, at their top level. */
  size = 0;
  /** The host has all of it. The children of such a node are sent too. */
  sent = false;
  /** On the wire, while it is sent and has a kind. */
  id = 0;
  text = "";
  styles: Map<string, string> | undefined;
  props: Map<string, unknown> | undefined;
  events: Map<string, { listeners: Set<Listener>; stop: (() => void) | undefined }> | undefined;

  constructor(kind?: KindName) {
    this.kind = kind;
  }
}

/**
 * A tree with a DOM's operations, over a writer that has only indices. A node crosses once it hangs from the root, and
 * is destroyed if it is still detached at the next microtask. It keeps its state here, so it can always come back.
 */
export class Mirror {
  readonly root = new MirrorNode("View");
  private readonly dom: Dom;
  private readonly detached = new Set<MirrorNode>();

  constructor(dom: Dom) {
    this.dom = dom;
    this.setStyle(this.root, "width", "100%");
    this.setStyle(this.root, "height", "100%");
    this.send(this.root);
    dom.setRoot(this.root.id);
  }

  insert(parent: MirrorNode, node: MirrorNode, before: MirrorNode | null): void {
    if (node === before) return;
    this.remove(node);
    node.parent = parent;
    node.next = before?.parent === parent ? before : null;
    node.previous = node.next ? node.next.previous : parent.last;
    link(node, node, node);
    grow(parent, span(node));
    if (!parent.sent) return;
    this.send(node);
    this.attach(node);
  }

  remove(node: MirrorNode): void {
    const { parent } = node;
    if (parent === null) return;
    this.detach(node);
    link(node, node.next, node.previous);
    grow(parent, -span(node));
    node.parent = node.previous = node.next = null;
    if (!node.sent) return;
    if (this.detached.size === 0) Promise.resolve().then(() => this.sweep());
    this.detached.add(node);
  }

  setText(node: MirrorNode, text: string): void {
    node.text = text;
    if (node.id !== 0) this.dom.setText(node.id, text);
  }

  /** An empty value restores the default. */
  setStyle(node: MirrorNode, name: string, value: string): void {
    if (value !== "") this.giveBox(node);
    node.styles ??= new Map();
    // Shorthands apply in the order of arrival, so that is the order to keep.
    node.styles.delete(name);
    if (value !== "") node.styles.set(name, value);
    if (node.id !== 0) this.dom.setStyle(node.id, name, value);
  }

  /** An array or an object goes as JSON. */
  setProp(node: MirrorNode, name: string, value: unknown): void {
    const flat = typeof value === "object" && value !== null ? JSON.stringify(value) : value;
    node.props ??= new Map();
    if (flat === null || flat === undefined) {
      node.props.delete(name);
    } else {
      this.giveBox(node);
      node.props.set(name, flat);
    }
    if (node.id !== 0) this.dom.setProp(node.id, name, flat);
  }

  /** Unlike the writer, it takes any number of listeners for an event. */
  listen(node: MirrorNode, name: string, listener: Listener): () => void {
    this.giveBox(node);
    node.events ??= new Map();
    const event = node.events.get(name) ?? { listeners: new Set(), stop: undefined };
    node.events.set(name, event);
    event.listeners.add(listener);
    if (node.id !== 0) event.stop ??= this.subscribe(node, name, event.listeners);
    return () => {
      if (!event.listeners.delete(listener) || event.listeners.size > 0) return;
      event.stop?.();
      node.events?.delete(name);
    };
  }

  private subscribe(node: MirrorNode, name: string, listeners: Set<Listener>): () => void {
    return this.dom.listen(node.id, name, (payload) => {
      for (const listener of [...listeners]) listener(payload);
    });
  }

  /** A wrapper becomes a View when it first gets something that needs one. */
  private giveBox(node: MirrorNode): void {
    if (node.kind !== undefined) return;
    this.detach(node);
    node.kind = "View";
    grow(node.parent, 1 - node.size);
    if (!node.sent) return;
    this.create(node, node.kind);
    this.attach(node);
  }

  private send(node: MirrorNode): void {
    if (node.sent) return;
    node.sent = true;
    for (let child = node.first; child; child = child.next) this.send(child);
    if (node.kind !== undefined) this.create(node, node.kind);
  }

  private create(node: MirrorNode, kind: KindName): void {
    const { dom } = this;
    const id = dom.createNode(kind);
    node.id = id;
    if (node.text !== "") dom.setText(id, node.text);
    node.styles?.forEach((value, name) => void dom.setStyle(id, name, value));
    node.props?.forEach((value, name) => void dom.setProp(id, name, value));
    node.events?.forEach((event, name) => {
      event.stop = this.subscribe(node, name, event.listeners);
    });
    let index = 0;
    for (let child = node.first; child; child = child.next)
      eachTop(child, (top) => dom.insertChild(id, top.id, index++));
  }

  private attach(node: MirrorNode): void {
    const holder = holderOf(node);
    if (!holder?.sent) return;
    // Counted from the end, which is near to where a list grows.
    let index = holder.size - span(node);
    for (let level = node; level !== holder; level = level.parent as MirrorNode) {
      for (let after = level.next; after; after = after.next) index -= span(after);
    }
    eachTop(node, (top) => this.dom.insertChild(holder.id, top.id, index++));
  }

  private detach(node: MirrorNode): void {
    const holder = holderOf(node);
    if (holder?.sent) eachTop(node, (top) => this.dom.removeChild(holder.id, top.id));
  }

  private sweep(): void {
    for (const node of this.detached) {
      if (!node.sent || node.parent?.sent) continue;
      eachTop(node, (top) => this.dom.destroyNode(top.id));
      forget(node);
    }
    this.detached.clear();
  }
}

function forget(node: MirrorNode): void {
  node.sent = false;
  node.id = 0;
  node.events?.forEach((event) => {
    event.stop?.();
    event.stop = undefined;
  });
  for (let child = node.first; child; child = child.next) forget(child);
}

/** Tells a node's neighbours what now comes after the one before it, and before the one after it. */
function link(node: MirrorNode, next: MirrorNode | null, previous: MirrorNode | null): void {
  const parent = node.parent as MirrorNode;
  if (node.previous) node.previous.next = next;
  else parent.first = next;
  if (node.next) node.next.previous = previous;
  else parent.last = previous;
}

function span(node: MirrorNode): number {
  return node.kind === undefined ? node.size : 1;
}

function grow(parent: MirrorNode | null, by: number): void {
  for (let node = parent; node; node = node.kind === undefined ? node.parent : null) node.size += by;
}

/** The nearest ancestor that has a kind. */
function holderOf(node: MirrorNode): MirrorNode | null {
  let holder = node.parent;
  while (holder && holder.kind === undefined) holder = holder.parent;
  return holder;
}

/** Visits the node, or if it has no kind, the highest nodes in it that have. */
function eachTop(node: MirrorNode, visit: (top: MirrorNode) => void): void {
  if (node.kind !== undefined) visit(node);
  else for (let child = node.first; child; child = child.next) eachTop(child, visit);
}
