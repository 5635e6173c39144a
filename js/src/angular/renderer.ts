import type { Renderer2 } from "@angular/core";
import { TAGS } from "../commands/kinds.gen";
import { type Mirror, MirrorNode } from "../commands/mirror";

const KIND_OF_TAG = new Map(TAGS);

/** Angular's own attributes, which mean nothing to the host and would give every wrapper a box. */
const IGNORED = /^(class(Name)?$|ng-|_ng)/;

/** One serves a whole app. There are no classes or style sheets. */
export class CommandRenderer implements Renderer2 {
  readonly data = {};
  /** Angular also calls this on projected content that it will use again, so the mirror frees nodes by itself. */
  readonly destroyNode = null;
  private readonly mirror: Mirror;

  constructor(mirror: Mirror) {
    this.mirror = mirror;
  }

  selectRootElement(): MirrorNode {
    return this.mirror.root;
  }

  createElement(tag: string): MirrorNode {
    return new MirrorNode(KIND_OF_TAG.get(tag));
  }

  createComment(): MirrorNode {
    return new MirrorNode();
  }

  createText(text: string): MirrorNode {
    const node = new MirrorNode("RawText");
    node.text = text;
    return node;
  }

  setValue(node: MirrorNode, text: string): void {
    if (node.kind === "RawText") this.mirror.setText(node, text);
  }

  appendChild(parent: MirrorNode, child: MirrorNode): void {
    this.mirror.insert(parent, child, null);
  }

  insertBefore(parent: MirrorNode | null, child: MirrorNode, before: MirrorNode | null): void {
    if (parent) this.mirror.insert(parent, child, before);
  }

  removeChild(_parent: MirrorNode | null, child: MirrorNode): void {
    this.mirror.remove(child);
  }

  parentNode(node: MirrorNode): MirrorNode | null {
    return node.parent;
  }

  nextSibling(node: MirrorNode): MirrorNode | null {
    return node.next;
  }

  setAttribute(node: MirrorNode, name: string, value: string): void {
    if (name === "style") {
      for (const [, key = "", text = ""] of value.matchAll(/([\w-]+)\s*:([^;]*)/g))
        this.setStyle(node, key, text.trim());
    } else {
      this.setProperty(node, name, value);
    }
  }

  removeAttribute(node: MirrorNode, name: string): void {
    this.setProperty(node, name, null);
  }

  setProperty(node: MirrorNode, name: string, value: unknown): void {
    if (!IGNORED.test(name)) this.mirror.setProp(node, name, value);
  }

  /** The host makes a prop of a name that is no layout style, such as `font-size`. */
  setStyle(node: MirrorNode, name: string, value: unknown): void {
    this.mirror.setStyle(node, name, String(value ?? ""));
  }

  removeStyle(node: MirrorNode, name: string): void {
    this.mirror.setStyle(node, name, "");
  }

  listen(target: MirrorNode | string, event: string, listener: (payload: never) => unknown): () => void {
    return target instanceof MirrorNode ? this.mirror.listen(target, event, listener) : () => {};
  }

  addClass(): void {}
  removeClass(): void {}
  destroy(): void {}
}
