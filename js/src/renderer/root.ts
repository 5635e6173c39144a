import { createContext } from "react";
import { FoldedNodes } from "./folded";
import { BARE_TEXT, IMAGE, INLINE_IMAGE, type Instance, type Props, SHAPE, SPAN, TEXT, VECTOR } from "./instance";
import { changedProps, initialProps } from "./props";
import { svgProps } from "./svg";
import { Run } from "./template";
import type { Transport } from "./transport";

/** The id of the root that a component is in. */
export const RootId = createContext("");

/** Turns one root's commits into ops. Nothing is sent during a render, which React may discard. */
export class Root {
  readonly id: string;
  /** The elements that the host has, less some of those in templates: see `find`. */
  readonly nodes = new Map<number, Instance>();
  /** The JSON of each style that this commit has met. */
  readonly styles = new Map<unknown, string>();
  /** These are called when any node's `player` changes. */
  readonly playerListeners = new Set<() => void>();
  /** The app has failed, and the host still shows its last tree. */
  private stale = false;
  private readonly transport: Transport;
  private readonly folded: FoldedNodes;

  constructor(id: string, transport: Transport) {
    this.id = id;
    this.transport = transport;
    this.folded = new FoldedNodes(this, transport);
  }

  find(id: number): Instance | undefined {
    return this.nodes.get(id) ?? this.folded.find(id);
  }

  place(parent: Instance | null, child: Instance, before: Instance | null): void {
    if (parent === null) this.dropLastTree();
    child.parent = parent;
    if (parent !== null && isFolded(parent) && this.folded.handOver(parent, child)) return;
    const parentId = parent === null ? 0 : parent.id;
    const beforeId = before === null ? 0 : before.id;
    if (child.id === 0) this.mount(child, parentId, beforeId);
    else this.transport.place(parentId, child.id, beforeId);
  }

  remove(node: Instance): void {
    node.removed = true;
    if (!this.stale) this.transport.destroy(node.id);
  }

  /** Lets go of a node that the host no longer has. */
  forget(node: Instance): void {
    this.nodes.delete(node.id);
    if (node.folded !== undefined) for (const child of node.folded) this.forget(child);
  }

  update(node: Instance, props: Props): void {
    if (isFolded(node) || props.children instanceof Run) this.folded.update(node, props.children);
    this.updateProps(node, props);
  }

  updateProps(node: Instance, props: Props): void {
    const old = node.props;
    node.props = node.tag === undefined ? props : svgProps(node.tag, node.type === VECTOR, props);
    const changed = changedProps(node, old);
    if (changed === "") return;
    this.transport.updateNode(node.id, changed);
    if (old.player !== props.player) for (const listener of this.playerListeners) listener();
  }

  setText(node: Instance, text: string): void {
    node.text = text;
    if (!node.suspended) this.transport.updateText(node.id, shownText(node));
  }

  setSuspended(node: Instance, suspended: boolean): void {
    if (suspended === (node.suspended ?? false)) return;
    node.suspended = suspended;
    if (node.id === 0) return;
    if (node.type === BARE_TEXT) this.transport.updateText(node.id, shownText(node));
    else this.transport.updateNode(node.id, suspended || node.props.hidden ? '{"hidden":true}' : '{"hidden":null}');
  }

  commit(): void {
    this.styles.clear();
    this.transport.commit();
  }

  /** Leaves the tree on screen while React removes it. */
  keepLastTree(): void {
    this.stale = true;
  }

  dropLastTree(): void {
    if (this.stale) this.transport.clear();
    this.stale = false;
  }

  /** Sends a new subtree, parents first. It does not recurse, so no depth overflows the engine's stack. */
  private mount(top: Instance, topParentId: number, topBeforeId: number): void {
    const { transport, nodes } = this;
    let node = top;
    let parentId = topParentId;
    let beforeId = topBeforeId;
    for (;;) {
      const type = node.type;
      if (type === BARE_TEXT) {
        node.id = transport.createText(shownText(node), parentId, beforeId);
      } else {
        const outer = node.parent?.type;
        if (outer === TEXT || outer === SPAN) node.type = type === TEXT ? SPAN : type === IMAGE ? INLINE_IMAGE : type;
        if (type === "svg" || outer === VECTOR || outer === SHAPE) adoptSvg(node);
        node.id = transport.createNode(node.type, initialProps(node), parentId, beforeId);
        nodes.set(node.id, node);
        const children = node.props.children;
        if (children instanceof Run) this.folded.mount(node, children);
      }
      beforeId = 0;
      // The lists are undone on the way, or they would keep removed nodes alive.
      let next = node.first;
      if (next !== null) {
        node.first = null;
        node.last = undefined;
      }
      while (next === null) {
        if (node === top) return;
        next = node.next;
        node.next = null;
        node = node.parent as Instance;
      }
      parentId = node.id;
      node = next;
    }
  }
}

function isFolded(node: Instance): boolean {
  return node.sent !== undefined || node.folded !== undefined;
}

/** In an `<svg>`, only `<text>` and `<tspan>` draw their words, and a `<title>` does not. */
function shownText(node: Instance): string {
  const tag = node.parent?.tag;
  return node.suspended || (tag !== undefined && tag !== "text" && tag !== "tspan") ? "" : node.text;
}

/** Gives an SVG element the host's type and props. koromo's own elements, whose types have a hyphen, stay as they are. */
function adoptSvg(node: Instance): void {
  if (node.type.includes("-")) return;
  node.tag = node.type;
  node.type = node.parent?.tag === undefined ? VECTOR : SHAPE;
  node.props = svgProps(node.tag, node.type === VECTOR, node.props);
}
