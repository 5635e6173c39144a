import { Node, type NodeProps } from "../elements";
import type { DropEvent, Handler } from "../events";
import { useTheme } from "../theme/theme";

export interface DraggableProps extends NodeProps {
  /** What targets must accept. The default is `"item"`. */
  kind?: string | undefined;
  /** Any value. A target's events give it as `data`. */
  data?: unknown;
}

export interface DropTargetProps<T> extends Omit<NodeProps, "onDrop" | "onDragEnter" | "onDragLeave"> {
  /** The kinds that may be dropped here. The default is `"item"`. */
  accepts?: string | readonly string[] | undefined;
  onDrop?: Handler<DropEvent<T>>;
  onDragEnter?: Handler<DropEvent<T>>;
  onDragLeave?: Handler<DropEvent<T>>;
}

const DEFAULT_KIND = "item";

export function Draggable({ kind = DEFAULT_KIND, data, focusable = true, style, ...rest }: DraggableProps) {
  const look = useTheme().draggable;
  return <Node {...rest} dragKind={kind} dragData={data} focusable={focusable} style={[look.root, style]} />;
}

export function DropTarget<T = unknown>({ accepts = DEFAULT_KIND, style, ...rest }: DropTargetProps<T>) {
  const look = useTheme().dropTarget;
  const kinds = typeof accepts === "string" ? [accepts] : accepts;
  return <Node {...(rest as NodeProps)} dropKinds={kinds} style={[look.root, style]} />;
}
