// A release folds a static run of Node, Text and Image into one element, so that React has one fiber for it and not
// many. The bundler imports this file for that, and folded.ts expands a run into the very ops that its elements would give.
import type { ElementType, Key, ReactElement } from "react";
import { jsx } from "react/jsx-runtime";
import { BOX, IMAGE, type Props, TEXT } from "./instance";
import { joinText } from "./props";

const TYPES = { Node: BOX, Text: TEXT, Image: IMAGE };

/** The children of a run as the bundler writes them: each one's component, `Part.styleOnly`, and its own children. */
type Shape = readonly (readonly [name: keyof typeof TYPES, styleOnly: boolean, children: Shape])[];

/** What is static about one node of a run. */
export interface Part {
  readonly type: string;
  /** It has no prop but a style and children. */
  readonly styleOnly: boolean;
  readonly parts: readonly Part[];
}

/** The children of a folded Node. React takes them for the Node's own text, and so leaves them alone. */
export class Run {
  declare readonly parts: readonly Part[];
  /** As an element's children, but with each element's props in its place. */
  declare readonly children: unknown;

  constructor(parts: readonly Part[], children: unknown) {
    this.parts = parts;
    this.children = children;
  }

  /** Whoever takes a run out of its Node gets the elements. */
  [Symbol.iterator](): Iterator<ReactElement> {
    return elementsOf(this.parts, this.children).values();
  }
}

/** The props of each part, from the children of their parent. */
export function propsOf(parts: readonly Part[], children: unknown): readonly Props[] {
  return parts.length === 1 ? [children as Props] : (children as Props[]);
}

/** Returns what stands in for `jsx` at one place in the code. */
export function template(shape: Shape) {
  const parts = partsOf(shape);
  // Once a Text has held an element, this place stays unfolded: React would destroy the nodes on the way back.
  let folds = true;
  return (type: ElementType, props: Record<string, unknown>, key?: Key): ReactElement => {
    folds &&= holdsPlainText(parts, props.children);
    props.children = folds ? new Run(parts, props.children) : unfold(parts, props.children);
    return jsx(type, props, key);
  };
}

function partsOf(shape: Shape): Part[] {
  return shape.map(([name, styleOnly, children]) => ({ type: TYPES[name], styleOnly, parts: partsOf(children) }));
}

function holdsPlainText(parts: readonly Part[], children: unknown): boolean {
  const count = parts.length;
  for (let i = 0; i < count; i++) {
    const inner = ((count === 1 ? children : (children as Props[])[i]) as Props).children;
    if (typeof inner === "string" || inner === undefined) continue;
    const part = parts[i] as Part;
    if (part.type === TEXT ? joinText(inner) === null : !holdsPlainText(part.parts, inner)) return false;
  }
  return true;
}

/** The children as JSX would have made them. */
function unfold(parts: readonly Part[], children: unknown): ReactElement | ReactElement[] | undefined {
  const elements = elementsOf(parts, children);
  return parts.length === 1 ? elements[0] : elements;
}

function elementsOf(parts: readonly Part[], children: unknown): ReactElement[] {
  return propsOf(parts, children).map((props, i) => {
    const { type, parts: inner } = parts[i] as Part;
    return jsx(type as ElementType, inner.length === 0 ? props : { ...props, children: unfold(inner, props.children) });
  });
}
