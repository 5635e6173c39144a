import type { SVGAttributes } from "react";
import type { NodeProps } from "./elements";
import type { HostType } from "./elements.gen";
import type { Style } from "./style.gen";

type Attributes = Omit<SVGAttributes<unknown>, keyof NodeProps | `on${string}` | "dangerouslySetInnerHTML">;
type Bindable = "fill" | "stroke" | "fillOpacity" | "strokeOpacity" | "opacity" | "strokeWidth" | "strokeDashoffset";

/** The props of an element of an `<svg>`: its attributes, and koromo's own styles, handlers and live values. */
export type SvgProps = NodeProps & Omit<Attributes, Bindable> & { [K in Bindable]?: Attributes[K] | Style[K] };

const tags = [
  "svg",
  "g",
  "path",
  "rect",
  "circle",
  "ellipse",
  "line",
  "polyline",
  "polygon",
  "text",
  "tspan",
  "defs",
  "use",
  "symbol",
  "clipPath",
  "mask",
  "linearGradient",
  "radialGradient",
  "stop",
] as const;

/** SVG's elements under koromo's types. `<Svg.path>` is `<path>`, whose own type in React knows only a browser's props. */
export const Svg = Object.fromEntries(tags.map((tag) => [tag, tag])) as {
  readonly [Tag in (typeof tags)[number]]: string & HostType<SvgProps>;
};
