import { type Key, memo, type ReactNode, type Ref, useImperativeHandle, useRef, useState } from "react";
import { type ElementProps, Node } from "../elements";
import type { LayoutEvent, ScrollEvent } from "../events";
import type { NodeHandle } from "../renderer/handle";
import type { Style } from "../style.gen";
import { useTheme } from "../theme/theme";
import { scrolling } from "./scroll-view";

export interface VirtualListProps extends Omit<ElementProps, "ref" | "scrollStep"> {
  ref?: Ref<VirtualListHandle> | undefined;
  count: number;
  /** Each item's height, or in a horizontal list its width. */
  itemSize: number;
  /** While this function stays the same, scrolling calls it only for the items that appear. */
  renderItem(index: number): ReactNode;
  /** Keeps an item's state when its index changes. The default is the index. */
  itemKey?: ((index: number) => Key) | undefined;
  /** The items side by side, which makes it a grid. `auto` fits as many as are at least `itemSize` across. */
  columns?: number | "auto" | undefined;
  gap?: number | undefined;
  /** The lines to mount beyond each edge. The default is 3. */
  overscan?: number | undefined;
  horizontal?: boolean | undefined;
}

export interface VirtualListHandle {
  /** The node that scrolls. */
  readonly node: NodeHandle;
  /** The default `align` is `start`. `nearest` moves no further than it must. */
  scrollToIndex(index: number, options?: { align?: Alignment; smooth?: boolean }): Promise<void>;
}

type Alignment = "start" | "center" | "end" | "nearest";

/** Items in an absolute box give it no size, so without one of its own it takes the room that there is. */
const FILL: Style = { flexGrow: 1 };

/** A list or grid of items of one size, of which only those in view are mounted. */
export function VirtualList(props: VirtualListProps) {
  const { ref, count, itemSize, renderItem, itemKey, columns = 1, gap = 0, overscan = 3, ...others } = props;
  const { horizontal = false, onLayout, onScroll, style, ...rest } = others;
  check("count", count, Number.isInteger(count) && count >= 0, "a whole number");
  check("itemSize", itemSize, Number.isFinite(itemSize) && itemSize > 0, "a number above 0");
  check("gap", gap, Number.isFinite(gap) && gap >= 0, "a number from 0");
  check("overscan", overscan, Number.isInteger(overscan) && overscan >= 0, "a whole number");
  check("columns", columns, columns === "auto" || (Number.isInteger(columns) && columns > 0), "1 or more, or auto");

  const look = useTheme().scrollView;
  const node = useRef<NodeHandle>(null);
  const stride = itemSize + gap;
  const [view, setView] = useState({ length: 0, breadth: 0 });
  // Rounded down to a line, so that a scroll within a line renders nothing.
  const [offset, setOffset] = useState(0);
  const [focused, setFocused] = useState(-1);

  const across = columns === "auto" ? Math.max(1, Math.floor((view.breadth + gap) / stride)) : columns;
  const lines = Math.ceil(count / across);
  const length = Math.max(0, lines * stride - gap);
  const inView = Math.ceil(view.length / stride) + 1;
  const first = Math.max(0, Math.min(Math.round(offset / stride), lines - inView + 1));
  const follow = (position: number) => setOffset(Math.floor(position / stride) * stride);

  useImperativeHandle(ref, () => ({
    node: node.current as NodeHandle,
    async scrollToIndex(index, { align = "start", smooth = false } = {}) {
      // Measured afresh, since the list may have no layout yet and hears of its offset only line by line.
      const box = await node.current?.measure();
      if (!box || count === 0) return;
      const [shown, breadth, now] = horizontal
        ? [box.width, box.height, box.scrollLeft]
        : [box.height, box.width, box.scrollTop];
      const perLine = columns === "auto" ? Math.max(1, Math.floor((breadth + gap) / stride)) : columns;
      const start = Math.floor(Math.min(Math.max(index, 0), count - 1) / perLine) * stride;
      const to = Math.max(0, aligned(align, start, start + itemSize - shown, now));
      if (!smooth) follow(to);
      node.current?.scrollTo(horizontal ? { x: to, smooth } : { y: to, smooth });
    },
  }));

  const measured = (event: LayoutEvent) => {
    const [along, breadth] = horizontal ? [event.width, event.height] : [event.height, event.width];
    setView((old) => (old.length === along && old.breadth === breadth ? old : { length: along, breadth }));
    return onLayout?.(event);
  };
  const scrolled = (event: ScrollEvent) => {
    if (event.target === event.currentTarget) follow(horizontal ? event.scrollLeft : event.scrollTop);
    return onScroll?.(event);
  };

  // The focused line and its neighbours stay mounted out of view, so focus survives the wheel and a pad can go on.
  const mounted = new Set<number>();
  for (let line = first - overscan; line < first + inView + overscan; line++) mounted.add(line);
  if (focused >= 0) for (let step = -1; step <= 1; step++) mounted.add(Math.floor(focused / across) + step);

  const cells: ReactNode[] = [];
  const shared = { across, itemSize, gap, horizontal, renderItem, setFocused };
  for (const line of [...mounted].filter((line) => line >= 0).sort((a, b) => a - b)) {
    for (let index = line * across; index < Math.min(count, (line + 1) * across); index++) {
      cells.push(<Cell {...shared} key={itemKey ? itemKey(index) : index} index={index} />);
    }
  }
  return (
    <Node
      {...rest}
      ref={node}
      scrollStep={stride}
      onLayout={measured}
      onScroll={scrolled}
      style={[scrolling[horizontal ? "horizontal" : "vertical"].root, FILL, look.root, style]}
    >
      <Node style={horizontal ? { width: length, flexShrink: 0 } : { height: length, flexShrink: 0 }}>{cells}</Node>
    </Node>
  );
}

interface CellProps {
  index: number;
  across: number;
  itemSize: number;
  gap: number;
  horizontal: boolean;
  renderItem(index: number): ReactNode;
  setFocused(index: number): void;
}

const Cell = memo(function Cell({ index, across, itemSize, gap, horizontal, renderItem, setFocused }: CellProps) {
  const along = Math.floor(index / across) * (itemSize + gap);
  const share = (index % across) / across;
  const side = across === 1 ? 0 : (`calc(${100 * share}% + ${gap * share}px)` as const);
  const breadth = across === 1 ? "100%" : (`calc(${100 / across}% - ${gap - gap / across}px)` as const);
  const place: Style = horizontal
    ? { left: along, width: itemSize, top: side, height: breadth }
    : { top: along, height: itemSize, left: side, width: breadth };
  return (
    <Node onFocusIn={() => setFocused(index)} style={[CELL, place]}>
      {renderItem(index)}
    </Node>
  );
});

/** A grid of one track each way stretches the item over its cell. */
const CELL: Style = {
  position: "absolute",
  display: "grid",
  gridTemplateColumns: "minmax(0, 1fr)",
  gridTemplateRows: "minmax(0, 1fr)",
};

/** `start` and `end` are the offsets that put an item at each edge. */
function aligned(align: Alignment, start: number, end: number, now: number): number {
  if (align === "nearest") return Math.min(start, Math.max(end, now));
  return { start, end, center: (start + end) / 2 }[align];
}

function check(name: string, value: unknown, valid: boolean, expected: string): void {
  if (!valid) throw new RangeError(`koromo: VirtualList's ${name} must be ${expected}, not ${value}`);
}
