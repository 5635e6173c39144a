import type { PadButton } from "./events.gen";
import type { NodeHandle } from "./renderer/handle";

export interface UIEvent {
  readonly type: string;
  /** The node that the event went to. */
  readonly target: NodeHandle;
  /** The node whose handler this is. */
  readonly currentTarget: NodeHandle;
  /** The player whose node the target is, or else whose key or pad acted. The pointer on a shared node has none. */
  readonly player?: number;
  /** Keeps the event from this node's ancestors. */
  stopPropagation(): void;
  /** Sets `defaultPrevented` for the handlers that follow. It undoes nothing that Go has done, such as typing or scrolling. */
  preventDefault(): void;
  readonly defaultPrevented: boolean;
}

interface Modifiers {
  readonly shiftKey: boolean;
  readonly ctrlKey: boolean;
  readonly altKey: boolean;
  readonly metaKey: boolean;
}

/** Distances are in logical pixels, and refer to the target even while the event bubbles. */
interface Pointer extends Modifiers {
  /** From the viewport's corner. */
  readonly clientX: number;
  readonly clientY: number;
  /** From the target's corner. */
  readonly offsetX: number;
  readonly offsetY: number;
  readonly movementX: number;
  readonly movementY: number;
  /** A fraction of the target's box from its centre, so -0.5 to 0.5 inside it. */
  readonly x: number;
  readonly y: number;
  readonly cursorOver: boolean;
  readonly button: number;
  /** -1 for a press by key or pad, which is reported as a mouse at the node's centre. */
  readonly pointerId: number;
  readonly pointerType: "mouse" | "touch";
}

export interface PointerEvent extends UIEvent, Pointer {}

/** A click by key or pad has no pointer. */
export interface ClickEvent extends UIEvent, Partial<Pointer> {}

export interface WheelEvent extends UIEvent {
  readonly deltaX: number;
  readonly deltaY: number;
}

/** Distances are those of the point between the fingers, in logical pixels. */
export interface PinchEvent extends UIEvent {
  readonly phase: "start" | "move" | "end";
  /** The distance between the fingers, as a multiple of what it was at the start. */
  readonly scale: number;
  readonly clientX: number;
  readonly clientY: number;
  readonly offsetX: number;
  readonly offsetY: number;
  /** Since the last event. */
  readonly movementX: number;
  readonly movementY: number;
}

export interface ScrollEvent extends WheelEvent {
  readonly scrollLeft: number;
  readonly scrollTop: number;
}

export interface KeyEvent extends UIEvent, Modifiers {
  /** As in a browser: `"a"`, `"Enter"`, `"ArrowLeft"`. */
  readonly key: string;
  readonly code: string;
  readonly repeat: boolean;
  /** What the key typed, if anything. */
  readonly text?: string;
}

export interface PadEvent extends UIEvent {
  readonly button: PadButton;
  readonly repeat: boolean;
}

/** From -1 to 1, positive right and down, with the dead zone taken out. A node that loses the stick hears it come to rest. */
export interface StickEvent extends UIEvent {
  readonly x: number;
  readonly y: number;
}

/** `x` and `y` are within the parent. */
export interface LayoutEvent extends UIEvent {
  readonly x: number;
  readonly y: number;
  readonly width: number;
  readonly height: number;
}

export interface DropEvent<T = unknown> extends UIEvent {
  readonly kind: string;
  /** The dragged node's id. */
  readonly source: number;
  /** The dragged node's `dragData`. */
  readonly data: T;
}

export interface ChangeEvent<T> extends UIEvent {
  readonly value: T;
  readonly revision?: number;
}

export type Handler<E = UIEvent> = ((event: E) => void) | undefined;
