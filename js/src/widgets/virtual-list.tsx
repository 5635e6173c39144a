import {
  type JSX,
  type Key,
  memo,
  type ReactNode,
  type Ref,
  useEffect,
  useImperativeHandle,
  useInsertionEffect,
  useMemo,
  useRef,
  useState,
} from "react";
import type { ElementProps } from "../elements";
import { HostBox } from "../elements.gen";
import type { LayoutEvent } from "../events";
import type { NodeHandle } from "../renderer/handle";
import type { Style } from "../style.gen";
import { useTheme } from "../theme/theme";
import { scrolling } from "./scroll-view";
import {
  type Aim,
  type Alignment,
  type Batch,
  follow,
  type Items,
  inView,
  mount,
  NOTHING_MOUNTED,
  type Range,
  type Span,
  shiftOf,
} from "./virtual-window";

interface ListProps extends Omit<ElementProps, "ref" | "scrollStep"> {
  ref?: Ref<VirtualListHandle> | undefined;
  count: number;
  /** While this function stays the same, scrolling calls it only for the items that appear. */
  renderItem(index: number): ReactNode;
  /** Keeps an item's state, its focus and its place in view when its index changes. The default is the index. */
  itemKey?: ((index: number) => Key) | undefined;
  /** The items side by side, which makes it a grid. `auto` fits as many as are at least `itemSize` across. */
  columns?: number | "auto" | undefined;
  gap?: number | undefined;
  /** The lines to mount beyond each edge. The default is 3. */
  overscan?: number | undefined;
  horizontal?: boolean | undefined;
  /** Starts at the end, and stays there as items are added, except while the player has scrolled away. */
  stickToEnd?: boolean | undefined;
}

export interface VirtualListProps extends ListProps {
  /** Each item's height, or in a horizontal list its width. */
  itemSize: number;
}

export interface MeasuredListProps extends ListProps {
  /** Gives each item the size of its content. This stands for the items that have not been shown yet. */
  estimatedItemSize: number;
  itemSize?: undefined;
}

export interface VirtualListHandle {
  /** The node that scrolls. */
  readonly node: NodeHandle;
  /** The default `align` is `start`. `nearest` moves no further than it must. */
  scrollToIndex(index: number, options?: { align?: Alignment; smooth?: boolean }): Promise<void>;
}

/** Items in an absolute box give it no size, so without one of its own it takes the room that there is. */
const FILL: Style = { flexGrow: 1 };
const CONTENT: Style = { flexShrink: 0 };
const ALIGNMENTS = ["start", "center", "end", "nearest"];

/** A list or grid of which only the items in view are mounted. */
export function VirtualList(props: VirtualListProps | MeasuredListProps): JSX.Element;
export function VirtualList(props: VirtualListProps): JSX.Element;
export function VirtualList(props: ListProps & { itemSize?: number | undefined; estimatedItemSize?: number }) {
  const { ref, count, itemSize, estimatedItemSize, renderItem, itemKey, columns = 1, gap = 0, ...others } = props;
  const { overscan = 3, horizontal = false, stickToEnd = false, onLayout, style, ...rest } = others;
  const measured = itemSize === undefined && estimatedItemSize !== undefined;
  const size = (measured ? estimatedItemSize : itemSize) as number;
  check("count", count, Number.isInteger(count) && count >= 0, "a whole number");
  check(measured ? "estimatedItemSize" : "itemSize", size, Number.isFinite(size) && size > 0, "a number above 0");
  check("gap", gap, Number.isFinite(gap) && gap >= 0, "a number from 0");
  check("overscan", overscan, Number.isInteger(overscan) && overscan >= 0, "a whole number");
  check("columns", columns, columns === "auto" || (Number.isInteger(columns) && columns > 0), "1 or more, or auto");

  const look = useTheme().scrollView;
  const node = useRef<NodeHandle>(null);
  const aim = useAim(ref, node);
  const [range, setRange] = useState<Range | null>(null);
  const [focused, setFocused] = useState<string | null>(null);
  const [breadth, setBreadth] = useState(0);
  const across = columns === "auto" ? Math.max(1, Math.floor((breadth + gap) / (size + gap))) : columns;
  const styleOf = useMemo(() => cellStyles(across, itemSize, gap, horizontal), [across, itemSize, gap, horizontal]);

  const committed = useRef(NOTHING_MOUNTED);
  const last = committed.current;
  const items: Items = { count, stickToEnd, keyOf: itemKey && ((index) => `${itemKey(index)}`) };
  const shift = shiftOf(last, range, items);
  const first = last.first - shift;
  const lines = ([from, to]: Span, more: number): Span => [
    (Math.floor(from / across) - more) * across,
    (Math.ceil(to / across) + more) * across,
  ];
  const spans = [lines(inView(last, range, aim, first, items), overscan)];
  // The focused line and its neighbours stay mounted out of view, so focus survives the wheel and a pad can go on.
  const focusedIndex = follow(last, focused, shift, items);
  if (focusedIndex >= 0) spans.push(lines([focusedIndex, focusedIndex + 1], 1));
  const mounted = mount(last, first, spans, items);
  // Unlike the other effects, this one also runs while the list is hidden.
  useInsertionEffect(() => {
    committed.current = mounted;
  });

  const laidOut = (event: LayoutEvent) => {
    setBreadth(horizontal ? event.height : event.width);
    return onLayout?.(event);
  };
  const shared = { first, across, styleOf, renderItem, setFocused };
  return (
    <HostBox
      {...rest}
      ref={node}
      scrollStep={size + gap}
      onLayout={laidOut}
      keepsSize={!setsFlex([look.root, style])}
      style={[scrolling[horizontal ? "horizontal" : "vertical"].root, FILL, look.root, style]}
    >
      <HostBox
        listShape={{ first, count, columns: across, size, gap, horizontal, measured, stickToEnd, aim }}
        onListRange={setRange}
        style={CONTENT}
      >
        {mounted.batches.map((batch) => (
          <Cells {...shared} key={batch.id} batch={batch} />
        ))}
      </HostBox>
    </HostBox>
  );
}

/** Makes the list's handle, and returns its last aim. That goes to the host with the render that mounts the item. */
function useAim(ref: ListProps["ref"], node: { readonly current: NodeHandle | null }): Aim | null {
  const [aim, setAim] = useState<Aim | null>(null);
  const [waiting] = useState<(() => void)[]>([]);
  useImperativeHandle(ref, () => ({
    node: node.current as NodeHandle,
    async scrollToIndex(index, { align = "start", smooth = false } = {}) {
      if (node.current === null || Number.isNaN(index) || !ALIGNMENTS.includes(align)) return;
      const whole = Math.min(Math.max(0, Math.floor(index)), Number.MAX_SAFE_INTEGER);
      setAim((old) => ({ serial: (old?.serial ?? 0) + 1, index: whole, align, smooth }));
      await new Promise<void>((resolve) => waiting.push(resolve));
      // The answer comes after the layout that scrolls.
      await node.current?.measure();
    },
  }));
  useEffect(() => {
    const release = () => {
      for (const resolve of waiting.splice(0)) resolve();
    };
    if (aim !== null) release();
    return release;
  }, [aim, waiting]);
  return aim;
}

interface CellsProps extends Pick<CellProps, "renderItem" | "setFocused"> {
  batch: Batch;
  first: number;
  across: number;
  styleOf(column: number): Style;
}

const Cells = memo(function Cells({ batch, first, across, styleOf, renderItem, setFocused }: CellsProps) {
  return batch.items.map(({ key, index }) => (
    <Cell
      key={key}
      name={key}
      index={index}
      slot={first + index}
      style={styleOf(index % across)}
      renderItem={renderItem}
      setFocused={setFocused}
    />
  ));
});

interface CellProps {
  name: string;
  index: number;
  slot: number;
  style: Style;
  renderItem(index: number): ReactNode;
  setFocused(name: string): void;
}

const Cell = memo(function Cell({ name, index, slot, style, renderItem, setFocused }: CellProps) {
  return (
    <HostBox listSlot={slot} onFocusIn={() => setFocused(name)} style={style}>
      {renderItem(index)}
    </HostBox>
  );
});

/** The style of each column's cells. They all lie at the list's start, and the host moves each to its line. */
function cellStyles(across: number, itemSize: number | undefined, gap: number, horizontal: boolean) {
  const breadth = across === 1 ? "100%" : (`calc(${100 / across}% - ${gap - gap / across}px)` as const);
  // A grid of one track each way stretches the item over its cell.
  const along = itemSize === undefined ? "auto" : TRACK;
  const [gridTemplateColumns, gridTemplateRows] = horizontal ? [along, TRACK] : [TRACK, along];
  const make = (share: number): Style => {
    const side = across === 1 ? 0 : (`calc(${100 * share}% + ${gap * share}px)` as const);
    const place: Style = horizontal
      ? { insetInlineStart: 0, width: itemSize ?? "max-content", top: side, height: breadth }
      : { top: 0, height: itemSize, insetInlineStart: side, width: breadth };
    return { position: "absolute", display: "grid", gridTemplateColumns, gridTemplateRows, ...place };
  };
  const styles: Style[] = [];
  return (column: number): Style => {
    styles[column] ??= make(column / across);
    return styles[column];
  };
}

const TRACK = "minmax(0, 1fr)";

/** Whether a style, or a list of them, says for itself how the list grows. */
function setsFlex(style: unknown): boolean {
  if (Array.isArray(style)) return style.some(setsFlex);
  const { flex, flexGrow, flexBasis } = (style || {}) as Style;
  return (flex ?? flexGrow ?? flexBasis ?? null) !== null;
}

function check(name: string, value: unknown, valid: boolean, expected: string): void {
  if (!valid) throw new RangeError(`koromo: VirtualList's ${name} must be ${expected}, not ${value}`);
}
