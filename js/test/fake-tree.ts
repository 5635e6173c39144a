import assert from "node:assert/strict";
import type { Op } from "koromo/brrp";

export interface FakeNode {
  id: number;
  /** `#text` for a bare text, whose text is its `content`. */
  type: string;
  props: Record<string, unknown>;
  children: FakeNode[];
  parent?: FakeNode | undefined;
}

/** One root, as a host keeps it. It is stricter than a host: an op that names an unknown node throws. */
export class Tree {
  readonly root: FakeNode = { id: 0, type: "root", props: {}, children: [] };
  readonly nodes = new Map<number, FakeNode>();

  apply(op: Op): void {
    if (op.op === "CreateNode") this.create(op.nodeId, op.nodeType, JSON.parse(op.propsJson));
    else if (op.op === "CreateText") this.create(op.nodeId, "#text", { content: op.content });
    else if (op.op === "AppendChild") this.attach(op.parentId, op.childId);
    else if (op.op === "InsertBefore") this.attach(op.parentId, op.childId, this.get(op.beforeId));
    else if (op.op === "UpdateNode") this.merge(op.nodeId, JSON.parse(op.propsJson));
    else if (op.op === "UpdateText") this.merge(op.nodeId, { content: op.content });
    else if (op.op === "DestroyNode") this.destroy(this.get(op.nodeId));
    else if (op.op === "ClearContainer") for (const child of [...this.root.children]) this.destroy(child);
    else assert.equal(op.op, "Commit");
  }

  /** All the text that shows. */
  text(node = this.root): string {
    return node.props.hidden ? "" : (node.props.content ?? "") + node.children.map((c) => this.text(c)).join("");
  }

  /** The tree in one line, such as `node(text"a" "b")`. */
  outline(node = this.root): string {
    const children = node.children.map((child) => this.outline(child)).join(" ");
    if (node === this.root) return children;
    const content = node.props.content || node.type === "#text" ? JSON.stringify(node.props.content) : "";
    return node.type.replace(/^(bevy-|koromo-|#text)/, "") + content + (children && `(${children})`);
  }

  private get(id: number): FakeNode {
    return this.nodes.get(id) ?? assert.fail(`there is no node ${id}`);
  }

  private create(id: number, type: string, props: FakeNode["props"]): void {
    assert.ok(id > 0 && !this.nodes.has(id), `id ${id} is taken`);
    this.nodes.set(id, { id, type, props, children: [] });
  }

  private merge(id: number, changes: object): void {
    const { props } = this.get(id);
    for (const [key, value] of Object.entries(changes)) {
      if (value === null) delete props[key];
      else props[key] = value;
    }
  }

  private attach(parentId: number, childId: number, before?: FakeNode): void {
    const parent = parentId === 0 ? this.root : this.get(parentId);
    const child = this.get(childId);
    assert.ok(!before || before.parent === parent, "the node to go before is not a child");
    detach(child);
    parent.children.splice(before ? parent.children.indexOf(before) : parent.children.length, 0, child);
    child.parent = parent;
  }

  private destroy(top: FakeNode): void {
    detach(top);
    const doomed = [top];
    for (const node of doomed) {
      this.nodes.delete(node.id);
      doomed.push(...node.children);
    }
  }
}

function detach(node: FakeNode): void {
  node.parent?.children.splice(node.parent.children.indexOf(node), 1);
  node.parent = undefined;
}

/** A node's style with its arrays merged. */
export function styleOf(node: FakeNode | undefined): Record<string, unknown> {
  return Object.assign({}, ...[node?.props.style].flat(10));
}
