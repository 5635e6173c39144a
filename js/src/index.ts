/// <reference path="./image-files.d.ts" />
/// <reference path="./import-meta.d.ts" />
export { type CallOptions, callNative, useEntityRef, useGameEvent } from "./bridge/calls";
export type { Entity, Game } from "./bridge/game";
export { type Gamepad, liveStick, type PadKind, useGamepads, usePadKind } from "./bridge/gamepads";
export { type Live, live, type NumberFormat } from "./bridge/live";
export type { BundleName, PainterName, ShaderName } from "./bridge/names";
export { type AnnounceOptions, announce, type NarrationWords, useNarrationWords } from "./bridge/narration";
export { type PreloadProgress, usePreload } from "./bridge/preload";
export {
  type InputDevice,
  type Insets,
  useBridgeState,
  useInputDevice,
  useQuery,
  useQueryEntities,
  useQueryRow,
  useReducedMotion,
  useResource,
  useRoot,
  useSafeArea,
  useViewport,
  type Viewport,
} from "./bridge/stores";
export {
  type AnchorOptions,
  type ElementProps,
  Image,
  type ImageProps,
  Node,
  type NodeProps,
  Text,
  type TextProps,
  type WorldPoint,
} from "./elements";
export type {
  ClickEvent,
  DropEvent,
  Handler,
  KeyEvent,
  LayoutEvent,
  PadEvent,
  PinchEvent,
  PointerEvent,
  ScrollEvent,
  StickEvent,
  UIEvent,
  WheelEvent,
} from "./events";
export type { Handlers, PadButton } from "./events.gen";
export {
  type App,
  type AppOptions,
  createApp,
  createApp as createBevyApp,
  createBevyReconciler,
  type Reconciler,
} from "./renderer/app";
export type { Measurement, NodeHandle, ScrollOptions } from "./renderer/handle";
export type {
  Animation,
  Color,
  Easing,
  Keyframes,
  Length,
  LiveStyle,
  Presence,
  Style,
  StyleProp,
  Transition,
} from "./style.gen";
export { Svg, type SvgProps } from "./svg";
export type { Glyph } from "./theme/gamepad";
export { createTheme, type Theme, type ThemeOptions, ThemeProvider, useTheme } from "./theme/theme";
export type { Colors, GameTokens, Tokens } from "./theme/tokens";
export { Anchor, type AnchorProps } from "./widgets/anchor";
export { Button, type ButtonProps } from "./widgets/button";
export { Checkbox, type CheckboxProps, Switch, type SwitchProps } from "./widgets/checkbox";
export { Draggable, type DraggableProps, DropTarget, type DropTargetProps } from "./widgets/drag";
export { KeyboardProvider, type KeyboardProviderProps } from "./widgets/keyboard";
export { defaultKeyboardLayout, type KeyboardKey, type KeyboardLayout } from "./widgets/keyboard-layout";
export { Modal, type ModalProps } from "./widgets/modal";
export { Portal, type PortalProps, Tooltip, type TooltipProps } from "./widgets/portal";
export { ProgressBar, type ProgressBarProps } from "./widgets/progress-bar";
export { Prompt, type PromptProps } from "./widgets/prompt";
export { RadialMenu, type RadialMenuProps } from "./widgets/radial-menu";
export { RadioGroup, type RadioGroupProps } from "./widgets/radio-group";
export { ScrollView, type ScrollViewProps } from "./widgets/scroll-view";
export { Select, type SelectProps } from "./widgets/select";
export { Slider, type SliderProps } from "./widgets/slider";
export { Stepper, type StepperProps } from "./widgets/stepper";
export { type Tab, Tabs, type TabsProps } from "./widgets/tabs";
export { TextInput, type TextInputProps } from "./widgets/text-input";
export type { Option } from "./widgets/value";
export {
  type MeasuredListProps,
  VirtualList,
  type VirtualListHandle,
  type VirtualListProps,
} from "./widgets/virtual-list";
