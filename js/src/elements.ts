import type { ReactNode, Ref } from "react";
import type { Entity } from "./bridge/game";
import type { BundleName, PainterName } from "./bridge/names";
import type { Handlers, PadButton } from "./events";
import type { NodeHandle } from "./renderer/handle";
import { IMAGE, TEXT } from "./renderer/instance";
import type { StyleProp } from "./style.gen";

export interface AnchorOptions {
  /** Logical pixels to add on screen. */
  offset?: readonly [x: number, y: number] | undefined;
  /** The point of the box that is pinned, as fractions. The default is `[0.5, 1]`, the middle of its bottom edge. */
  origin?: readonly [x: number, y: number] | undefined;
  /** What becomes of the node when its point leaves the screen. */
  edge?: "hide" | "clamp" | "free" | undefined;
  /** The distance to keep from the screen's edge. */
  margin?: number | undefined;
}

export interface WorldPoint {
  x: number;
  y: number;
  z?: number | undefined;
}

/** The props of every element. */
export interface ElementProps extends Handlers {
  ref?: Ref<NodeHandle> | undefined;
  style?: StyleProp;
  /** A name for tests, scripts and `nav`. */
  testID?: string | undefined;
  /** Bundles of components that the game registered, to put on the node's entity. */
  components?: readonly BundleName[] | undefined;
  /** A function of the game's that draws the content box. */
  painter?: PainterName | undefined;
  /** Pins the node to an entity or a point of the world. */
  anchor?: (AnchorOptions & ({ entity: Entity } | WorldPoint)) | undefined;
  hidden?: boolean | undefined;
  /** The node and all in it take no input, and have the `disabled` style. */
  disabled?: boolean | undefined;
  /** Turns on the `checked` style. */
  checked?: boolean | undefined;
  /** Also takes the states of the nearest widget or focusable ancestor. */
  part?: boolean | undefined;
  /** Makes any node focusable. `false` takes a widget out of the focus order. */
  focusable?: boolean | undefined;
  autoFocus?: boolean | undefined;
  /** Traps focus while it is shown, and then gives it back. */
  focusScope?: boolean | undefined;
  /** Where each direction leads: a `testID` or `navID`, or `false` to stay. */
  nav?: { readonly [D in "up" | "down" | "left" | "right"]?: string | false | undefined } | undefined;
  navID?: string | undefined;
  /** Keys (`"i"`, `"KeyI"`, `"Control+s"`) and pad buttons that call `onHotkey` while the node is shown. */
  hotkeys?: readonly (`pad:${PadButton}` | (string & {}))[] | undefined;
  /** While focused, it gets every key and pad button, and none navigates. */
  capturesKeys?: boolean | undefined;
  /** A touch that starts here never scrolls an ancestor. */
  capturesPointer?: boolean | undefined;
  /** Makes the node draggable. */
  dragKind?: string | undefined;
  /** Any value, which drop events give as `data`. It stays in JavaScript. */
  dragData?: unknown;
  /** The kinds that may be dropped here. */
  dropKinds?: readonly string[] | undefined;
  /** Calls `onScroll` only when the offset crosses a multiple of this. */
  scrollStep?: number | undefined;
}

export interface NodeProps extends ElementProps {
  children?: ReactNode;
}

export interface TextProps extends NodeProps {
  /** Keeps that many lines, and ends with an ellipsis. */
  numberOfLines?: number | undefined;
}

export interface ImageProps extends NodeProps {
  /** An asset's path, or the name of an image that the game registered. */
  src: string;
}

/** A host's node type, typed as a component. Unlike a real component it costs no fiber and no call. */
export function hostType<P>(type: string): (props: P) => ReactNode {
  return type as unknown as (props: P) => ReactNode;
}

/** A box. */
export const Node = hostType<NodeProps>("bevy-node");

/** A paragraph, or inside another `Text` a span. */
export const Text = hostType<TextProps>(TEXT);

/** A picture. Inside a `Text` it sits in the line. */
export const Image = hostType<ImageProps>(IMAGE);

/** A button with no look. */
export const Pressable = hostType<NodeProps>("bevy-button");
