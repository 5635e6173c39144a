/** The names and types of the game's stores, calls and events. The file that Go generates fills it in. */
// biome-ignore lint/suspicious/noEmptyInterface: games augment it
export interface Game {}

/** An entity of the game's world. */
export type Entity = number;

export { Image, type ImageProps, Node, type NodeProps, Pressable as Button, Text, type TextProps } from "./elements";
export { type App, type AppOptions, createApp, createApp as createBevyApp, createBevyReconciler } from "./renderer/app";
export type { Measurement, NodeHandle } from "./renderer/handle";
export type { Color, Style, StyleProp } from "./style.gen";
