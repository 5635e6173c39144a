/** The names and types of the game's stores, calls and events. The file that Go generates fills it in. */
// biome-ignore lint/suspicious/noEmptyInterface: games augment it
export interface Game {}

/** An entity of the game's world. */
export type Entity = number;

export { callNative, useEntityRef, useGameEvent } from "./bridge/calls";
export { type Live, live, type NumberFormat } from "./bridge/live";
export {
  useBridgeState,
  useInputDevice,
  useQuery,
  useQueryEntities,
  useQueryRow,
  useResource,
  useViewport,
} from "./bridge/stores";
export { Image, type ImageProps, Node, type NodeProps, Text, type TextProps } from "./elements";
export type {
  ClickEvent,
  DropEvent,
  KeyEvent,
  LayoutEvent,
  PadEvent,
  PointerEvent,
  ScrollEvent,
  UIEvent,
  WheelEvent,
} from "./events";
export { type App, createApp, createApp as createBevyApp, createBevyReconciler } from "./renderer/app";
export type { Measurement, NodeHandle } from "./renderer/handle";
export type { Color, Style, StyleProp } from "./style.gen";
export { createTheme, type Theme, ThemeProvider, useTheme } from "./theme/theme";
export { Anchor } from "./widgets/anchor";
export { Button, type ButtonProps } from "./widgets/button";
export { Checkbox, Switch } from "./widgets/checkbox";
export { Draggable, DropTarget } from "./widgets/drag";
export { Modal } from "./widgets/modal";
export { Portal, Tooltip } from "./widgets/portal";
export { ProgressBar } from "./widgets/progress-bar";
export { RadioGroup } from "./widgets/radio-group";
export { ScrollView } from "./widgets/scroll-view";
export { Select } from "./widgets/select";
export { Slider } from "./widgets/slider";
export { Tabs } from "./widgets/tabs";
export { TextInput } from "./widgets/text-input";
export { VirtualList, type VirtualListHandle } from "./widgets/virtual-list";
