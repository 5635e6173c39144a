import { createContext, createElement, type ReactNode, useContext } from "react";
import type { StyleProp } from "../style.gen";
import { draggable, dropTarget, modal, scrollView, select, tabs, tooltip } from "./containers";
import { button, checkbox, progressBar, radioGroup, slider, textInput, toggle } from "./controls";
import { type Glyph, prompt, radialMenu, stepper } from "./gamepad";
import { keyboard } from "./keyboard";
import { type Colors, defaultTokens, type Tokens, type WithGameTokens } from "./tokens";

const looks = {
  button,
  checkbox,
  switch: toggle,
  radioGroup,
  slider,
  progressBar,
  textInput,
  keyboard,
  select,
  tabs,
  modal,
  tooltip,
  scrollView,
  draggable,
  dropTarget,
  prompt,
  stepper,
  radialMenu,
};

type Widget = keyof typeof looks;
type Part<W extends Widget> = keyof ReturnType<(typeof looks)[W]> & string;

/** Draws a `Prompt`'s glyph. Where it returns undefined, the default one is drawn. */
type DrawGlyph = (glyph: Glyph) => ReactNode;

/** A symbol keeps the function out of the way of code that takes every other key of a theme for a look. */
export const DRAW_GLYPH = Symbol("glyphs");

/** The tokens, and a style for each part of each widget. */
export type Theme = Tokens &
  WithGameTokens & { readonly [DRAW_GLYPH]?: DrawGlyph | undefined } & {
    readonly [W in Widget]: { readonly [P in Part<W>]: StyleProp };
  };

/** A style lies over the part's default look. A function's result takes that look's place. */
type Override = StyleProp | ((tokens: Tokens & WithGameTokens) => StyleProp);

export type ThemeOptions = Partial<Omit<Tokens, "colors">> &
  WithGameTokens & {
    readonly glyphs?: DrawGlyph | undefined;
    readonly colors?: Partial<Colors>;
  } & {
    readonly [W in Widget]?: { readonly [P in Part<W>]?: Override };
  };

/** A widget's props that style its parts, such as `thumbStyle`. The root's is `style`. */
export type PartStyles<W extends Widget> = { [P in Exclude<Part<W>, "root"> as `${P}Style`]?: StyleProp };

/** Makes a theme from the default one. Call it once, outside any component. */
export function createTheme(options: ThemeOptions = {} as ThemeOptions): Theme {
  const tokens = {
    colors: { ...defaultTokens.colors, ...options.colors },
    radius: options.radius ?? defaultTokens.radius,
    fontSize: options.fontSize ?? defaultTokens.fontSize,
    duration: options.duration ?? defaultTokens.duration,
    ...("game" in options && { game: options.game }),
  } as Tokens & WithGameTokens;
  const theme: Record<string, unknown> = { ...tokens, [DRAW_GLYPH]: options.glyphs };
  for (const widget of Object.keys(looks) as Widget[]) {
    const parts: Record<string, StyleProp> = looks[widget](tokens);
    for (const [part, override] of Object.entries<Override>(options[widget] ?? {})) {
      parts[part] = typeof override === "function" ? override(tokens) : [parts[part], override];
    }
    theme[widget] = parts;
  }
  return theme as unknown as Theme;
}

const ThemeContext = createContext(createTheme());

/** Gives the widgets inside it another look. */
export function ThemeProvider({ theme, children }: { theme: Theme; children?: ReactNode }): ReactNode {
  return createElement(ThemeContext, { value: theme }, children);
}

export function useTheme(): Theme {
  return useContext(ThemeContext);
}
