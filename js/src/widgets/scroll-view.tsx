import { Node, type NodeProps } from "../elements";
import type { Style } from "../style.gen";
import { type PartStyles, useTheme } from "../theme/theme";

export interface ScrollViewProps extends NodeProps, PartStyles<"scrollView"> {
  /** The way that it scrolls. The default is `vertical`. */
  direction?: "vertical" | "horizontal" | "both" | undefined;
}

/** The content has a box of its own that never shrinks, or its children would be squeezed instead of scrolled. */
export const scrolling = {
  vertical: {
    root: { flexDirection: "column", overflowX: "hidden", overflowY: "auto" },
    content: { flexDirection: "column", flexGrow: 1, flexShrink: 0 },
  },
  horizontal: {
    root: { overflowX: "auto", overflowY: "hidden" },
    content: { flexGrow: 1, flexShrink: 0 },
  },
  both: {
    root: { flexDirection: "column", overflow: "auto" },
    content: { flexDirection: "column", flexGrow: 1, flexShrink: 0, width: "max-content", minWidth: "100%" },
  },
} satisfies Record<string, Record<string, Style>>;

export function ScrollView({ direction = "vertical", style, contentStyle, children, ...rest }: ScrollViewProps) {
  const look = useTheme().scrollView;
  return (
    <Node {...rest} style={[scrolling[direction].root, look.root, style]}>
      <Node style={[scrolling[direction].content, look.content, contentStyle]}>{children}</Node>
    </Node>
  );
}
