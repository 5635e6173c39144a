// Does for the nodes of a template what React does for elements, with the same ops in the same order.
import { type Instance, type Props, TEXT } from "./instance";
import { initialProps } from "./props";
import type { Root } from "./root";
import { type Part, propsOf, Run } from "./template";
import type { Transport } from "./transport";

const stringify = JSON.stringify;

/**
 * The nodes of one root that React does not know of. Most are never updated and hear no event, so they get instances
 * only when one of those happens. Until then their ids follow that of their template's Node.
 */
export class FoldedNodes {
  private readonly root: Root;
  private readonly transport: Transport;
  /** Stands in for a node while its props are written. */
  private readonly scratch: Instance;
  /** The most nodes in any run so far. */
  private longestRun = 0;

  constructor(root: Root, transport: Transport) {
    this.root = root;
    this.transport = transport;
    this.scratch = instanceOf(0, "", {}, root, null);
  }

  mount(node: Instance, run: Run): void {
    const sent: string[] = [];
    const firstId = this.create(node.id, run.parts, run.children, sent);
    node.sent = sent;
    if (sent.length > 2 * this.longestRun) this.longestRun = sent.length / 2;
    // A run that comes to a Node later has ids of its own.
    if (firstId !== node.id + 1) this.expand(node, run, firstId);
  }

  /** Adds each node's style and text to `sent`, and returns the first one's id. A release spends most of a mount here. */
  private create(parentId: number, parts: readonly Part[], children: unknown, sent: string[]): number {
    const { transport, scratch } = this;
    const styles = this.root.styles;
    const count = parts.length;
    let firstId = 0;
    for (let i = 0; i < count; i++) {
      const part = parts[i] as Part;
      const props = (count === 1 ? children : (children as Props[])[i]) as Props;
      const inner = props.children;
      const style = part.styleOnly ? styles.get(props.style) : "";
      let id: number;
      if (style && typeof inner === "string" && inner !== "") {
        id = transport.createNode(TEXT, '{"style":' + style + ',"content":' + stringify(inner) + "}", parentId, 0);
        sent.push(style, inner);
      } else {
        scratch.type = part.type;
        scratch.props = props;
        scratch.style = "";
        scratch.text = "";
        id = transport.createNode(part.type, initialProps(scratch), parentId, 0);
        sent.push(scratch.style, scratch.text);
        if (part.parts.length > 0) this.create(id, part.parts, inner, sent);
      }
      firstId ||= id;
    }
    return firstId;
  }

  /** Finds a node that has no instance yet. */
  find(id: number): Instance | undefined {
    for (let before = id - 1; before >= id - this.longestRun; before--) {
      const node = this.root.nodes.get(before);
      if (node === undefined) continue;
      this.childrenOf(node);
      return this.root.nodes.get(id);
    }
    return undefined;
  }

  /** Brings a node's folded children in line with its next props. */
  update(node: Instance, run: unknown): void {
    const children = this.childrenOf(node);
    if (run instanceof Run && run.parts === node.parts) {
      this.updateAll(children, run.parts, run.children);
      return;
    }
    this.remove(node);
    if (run instanceof Run) this.mount(node, run);
  }

  /** Children come before their parent, as in React's own order. */
  private updateAll(nodes: readonly Instance[], parts: readonly Part[], children: unknown): void {
    const list = propsOf(parts, children);
    for (let i = 0; i < parts.length; i++) {
      const node = nodes[i] as Instance;
      const props = list[i] as Props;
      if (node.parts !== undefined) this.updateAll(this.childrenOf(node), node.parts, props.children);
      this.root.updateProps(node, props);
    }
  }

  /**
   * When a run unfolds, React mounts its elements one by one. Each takes over the node that the host already has.
   * The result is false if the child is another element than the run's next.
   */
  handOver(parent: Instance, child: Instance): boolean {
    const old = this.childrenOf(parent)[0];
    if (old?.type !== child.type) {
      this.remove(parent);
      return false;
    }
    parent.folded?.shift();
    const { props, first } = child;
    const { id, text, style, folded, handle } = old;
    Object.assign(child, { id, text, style, folded, handle, props: old.props, first: null, last: undefined });
    this.root.nodes.set(id, child);
    for (let inner = first; inner !== null; ) {
      const next: Instance | null = inner.next;
      inner.next = null;
      this.root.place(child, inner, null);
      inner = next;
    }
    this.root.update(child, props);
    return true;
  }

  private remove(parent: Instance): void {
    for (const node of parent.folded ?? []) {
      this.root.remove(node);
      this.root.forget(node);
    }
    parent.folded = undefined;
    parent.parts = undefined;
  }

  private childrenOf(node: Instance): readonly Instance[] {
    if (node.sent !== undefined) this.expand(node, node.props.children as Run, node.id + 1);
    return node.folded ?? [];
  }

  /** Gives an instance to each node of a run. */
  private expand(top: Instance, run: Run, firstId: number): void {
    const sent = top.sent as string[];
    top.sent = undefined;
    let made = 0;
    const fill = (parent: Instance, parts: readonly Part[], children: unknown) => {
      parent.parts = parts;
      parent.folded = propsOf(parts, children).map((props, i) => {
        const part = parts[i] as Part;
        const node = instanceOf(firstId + made, part.type, props, this.root, parent);
        node.style = sent[2 * made] as string;
        node.text = sent[2 * made + 1] as string;
        made++;
        this.root.nodes.set(node.id, node);
        if (part.parts.length > 0) fill(node, part.parts, props.children);
        return node;
      });
    };
    fill(top, run.parts, run.children);
  }
}

function instanceOf(id: number, type: string, props: Props, root: Root, parent: Instance | null): Instance {
  return { id, type, props, root, parent, first: null, next: null, text: "", style: "" };
}
