import { HostBox, HostImage, HostInlineImage, HostShape, HostSpan, HostText, HostVector } from "../elements.gen";
import type { NodeHandle } from "./handle";
import type { Root } from "./root";
import type { Part } from "./template";

export type Props = Readonly<Record<string, unknown>>;

export const BOX: string = HostBox;
export const TEXT: string = HostText;
export const SPAN: string = HostSpan;
export const IMAGE: string = HostImage;
export const INLINE_IMAGE: string = HostInlineImage;
export const VECTOR: string = HostVector;
export const SHAPE: string = HostShape;
export const BARE_TEXT = "";

/** An element or a bare text. It is a plain object, as that is what an interpreter makes fastest. */
export interface Instance {
  /** 0 until the commit that sends it. */
  id: number;
  /** Inside a text, a text becomes a span and an image an inline one, when it is sent. */
  type: string;
  props: Props;
  readonly root: Root;
  /** Null for a child of the root. */
  parent: Instance | null;
  /** The children that it was made with, as a list. The host keeps the order from then on. */
  first: Instance | null;
  last?: Instance | undefined;
  next: Instance | null;
  /** A bare text's text, or the `content` that the host has. */
  text: string;
  /** The JSON of the style that the host has. */
  style: string;
  /** The name of an SVG element, whose `type` and `props` have become the host's when it is sent. */
  tag?: string;
  /** The style and the text that the host has for each node of its template, until those have instances. */
  sent?: string[] | undefined;
  /** Its children from then on, which React does not know of. */
  folded?: Instance[] | undefined;
  /** The template's parts that `folded` was made from. */
  parts?: readonly Part[] | undefined;
  /** Hidden by Suspense or Activity. */
  suspended?: boolean;
  /** Set on the top of a subtree that React has removed. */
  removed?: boolean;
  handle?: NodeHandle;
  debugName?: string | undefined;
}

export function isMounted(instance: Instance): boolean {
  for (let node: Instance | null = instance; node !== null; node = node.parent) {
    if (node.removed) return false;
  }
  return true;
}
