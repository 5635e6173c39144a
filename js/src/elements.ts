import type { ReactNode, Ref } from "react";
import { type CommonProps, HostBox, HostImage, HostText, type HostType } from "./elements.gen";
import type { Handler, UIEvent } from "./events";
import type { Handlers } from "./events.gen";
import type { NodeHandle } from "./renderer/handle";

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
export interface ElementProps extends CommonProps, Handlers {
  ref?: Ref<NodeHandle> | undefined;
  /** Any value, which drop events give as `data`. It stays in JavaScript. */
  dragData?: unknown;
}

export interface NodeProps extends ElementProps {
  children?: ReactNode;
}

export interface TextProps extends NodeProps {
  /** Keeps that many lines, and ends with an ellipsis. */
  numberOfLines?: number | undefined;
  /** Lets the player select and copy the words. It counts on the outermost `Text` only. */
  selectable?: boolean | undefined;
}

export interface ImageProps extends NodeProps {
  /** An asset's path, or the name of an image that the game registered. */
  src: string;
  /** The image is ready. Its size is in its own pixels. */
  onLoad?: Handler<UIEvent & { readonly width: number; readonly height: number }>;
  /** The image has failed. With this handler, that is not reported as a warning. */
  onError?: Handler<UIEvent & { readonly message: string }>;
}

/** A box. Inside a `Text` it sits in the line. */
export const Node: HostType<NodeProps> = HostBox;

/** A paragraph, or inside another `Text` a span. */
export const Text: HostType<TextProps> = HostText;

/** A picture. Inside a `Text` it sits in the line. */
export const Image: HostType<ImageProps> = HostImage;
