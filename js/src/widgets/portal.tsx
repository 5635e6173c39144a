import type { NodeProps } from "../elements";
import { HostPortal, HostTooltip, type HostType } from "../elements.gen";
import type { Handler } from "../events";
import { useTheme } from "../theme/theme";

interface Placement {
  /** The side of the parent to sit on. It stays on screen. */
  placement?: "top" | "bottom" | "left" | "right" | undefined;
  align?: "start" | "center" | "end" | undefined;
  /** The distance from the parent. */
  offset?: number | undefined;
  /** Makes it as wide as the parent. */
  matchWidth?: boolean | undefined;
  /** Makes it at least as wide as the parent. */
  minOwnerWidth?: boolean | undefined;
}

export interface PortalProps extends NodeProps, Placement {
  /** A point of the viewport to sit beside in place of the parent, such as an event's `clientX` and `clientY`. */
  at?: { readonly x: number; readonly y: number } | undefined;
  /** It should close: on a press outside it and what it sits beside, on a back that nothing in it hears, or as its parent leaves the view. */
  onDismiss?: Handler;
}

/** A box on the top layer, outside all clipping. With no `placement` and no `at` it fills the viewport. */
export const Portal: HostType<PortalProps> = HostPortal;

export interface TooltipProps extends NodeProps, Placement {
  /** In milliseconds. The default is 400. */
  delay?: number | undefined;
}

/**
 * Shows while its parent is hovered or holds a focus ring, and on a long press. Put it inside the thing that it explains.
 * With `pointerEvents: "auto"` the mouse can enter it.
 */
export function Tooltip({
  placement = "top",
  align = "center",
  offset = 8,
  delay = 400,
  style,
  ...rest
}: TooltipProps) {
  const look = useTheme().tooltip;
  return <HostTooltip {...rest} {...{ placement, align, offset, delay }} style={[look.root, style]} />;
}
