/** The names and types of the game's stores, calls and events. The file that Go generates fills it in. */
// biome-ignore lint/suspicious/noEmptyInterface: games augment it
export interface Game {}

/** An entity of the game's world. */
export type Entity = number;

export { callNative, useEntityRef, useGameEvent } from "./bridge/calls";
export { type Live, live, type NumberFormat } from "./bridge/live";
export {
  type InputDevice,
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
  PadButton,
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
export { Anchor, type AnchorProps } from "./widgets/anchor";
export { Button, type ButtonProps } from "./widgets/button";
export { Checkbox, type CheckboxProps, Switch, type SwitchProps } from "./widgets/checkbox";
export { Draggable, type DraggableProps, DropTarget, type DropTargetProps } from "./widgets/drag";
export { Modal, type ModalProps } from "./widgets/modal";
export { Portal, type PortalProps, Tooltip, type TooltipProps } from "./widgets/portal";
export { ProgressBar, type ProgressBarProps } from "./widgets/progress-bar";
export { RadioGroup, type RadioGroupProps } from "./widgets/radio-group";
export { ScrollView, type ScrollViewProps } from "./widgets/scroll-view";
export { Select, type SelectProps } from "./widgets/select";
export { Slider, type SliderProps } from "./widgets/slider";
export { Tabs, type TabsProps } from "./widgets/tabs";
export { TextInput, type TextInputProps } from "./widgets/text-input";
export { VirtualList, type VirtualListHandle, type VirtualListProps } from "./widgets/virtual-list";
