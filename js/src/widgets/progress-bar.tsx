import type { Live } from "../bridge/live";
import { Node, type NodeProps } from "../elements";
import type { Style } from "../style.gen";
import { type PartStyles, useTheme } from "../theme/theme";

/** The children are drawn over the bar. */
export interface ProgressBarProps extends NodeProps, PartStyles<"progressBar"> {
  /** With a live value, the bar follows the game with no render. */
  value: number | Live;
  /** The defaults are 0 and 1. */
  min?: number | undefined;
  max?: number | undefined;
}

const FILL: Style = { position: "absolute", insetInlineStart: 0, top: 0, bottom: 0 };

export function ProgressBar({ value, min = 0, max = 1, style, fillStyle, children, ...rest }: ProgressBarProps) {
  const look = useTheme().progressBar;
  return (
    <Node {...rest} style={[look.root, style]}>
      <Node style={[FILL, look.fill, fillStyle, { width: widthOf(value, min, max) }]} />
      {children}
    </Node>
  );
}

function widthOf(value: number | Live, min: number, max: number): Style["width"] {
  if (min === max) return "0%";
  if (typeof value === "object") return value.map([min, max], ["0%", "100%"]);
  const fraction = Math.min(1, Math.max(0, (value - min) / (max - min))) || 0;
  return `${Math.round(fraction * 1e4) / 100}%`;
}
