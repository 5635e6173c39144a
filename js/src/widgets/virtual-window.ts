// Decides which items a virtual list mounts. The host places them, and knows each by its slot: its index plus `first`.
// `first` changes as items come and go before the ones in view, so that those keep their slots.

/** What the host last said was in view, in slots. */
export interface Range {
  readonly from: number;
  readonly to: number;
  /** The items in view stay still when others come or go before them. */
  readonly anchored: boolean;
  /** Set while the list follows its end: the slot after its last item. */
  readonly end?: number | undefined;
  /** That of the last aim that the host has taken. */
  readonly serial: number;
}

export type Alignment = "start" | "center" | "end" | "nearest";

/** A call of `scrollToIndex`. */
export interface Aim {
  readonly serial: number;
  readonly index: number;
  readonly align: Alignment;
  readonly smooth: boolean;
}

export interface Items {
  readonly count: number;
  /** Undefined where an item's key is its index. */
  readonly keyOf: ((index: number) => string) | undefined;
  readonly stickToEnd: boolean;
}

/** What one render has mounted. */
export interface Mounted {
  readonly first: number;
  readonly count: number;
  /** The index of each key. */
  readonly indices: ReadonlyMap<string, number>;
  /**
   * The items, by the render that mounted them. React takes quadratic time to add or move children among others, so
   * each render adds new batches, and no cell ever moves. The host sorts them.
   */
  readonly batches: readonly Batch[];
}

export interface Batch {
  readonly id: number;
  readonly items: readonly Item[];
}

export interface Item {
  readonly key: string;
  readonly index: number;
}

/** Keeps batches small, since a scroll renders again each one that loses an item. */
const BATCH_SIZE = 128;

export const NOTHING_MOUNTED: Mounted = { first: 0, count: 0, indices: new Map(), batches: [] };

/** Returns the first index that passes a test, trying outwards from two guesses, or -1. */
function search(count: number, guess: number, other: number, passes: (index: number) => boolean): number {
  const centres = (guess === other ? [guess] : [guess, other]).map((at) => Math.max(0, Math.min(at, count - 1)));
  for (let step = 0; step < count; step++) {
    for (const centre of centres) {
      if (centre + step < count && passes(centre + step)) return centre + step;
      if (step > 0 && centre >= step && passes(centre - step)) return centre - step;
      // This guess has now covered the whole list.
      if (centre + step >= count && centre < step) return -1;
    }
  }
  return -1;
}

/** Returns the mounted items that are in view. Just after a jump the range is out of date, and all of them count. */
function lastSeen({ indices, first }: Mounted, { from, to }: Range): ReadonlyMap<string, number> {
  const seen = new Map<string, number>();
  indices.forEach((index, key) => {
    if (index + first >= from && index + first < to) seen.set(key, index);
  });
  return seen.size > 0 ? seen : indices;
}

/** Returns by how many indices the items in view have moved together since the last render. A re-sort gives 0. */
export function shiftOf(last: Mounted, range: Range | null, { count, keyOf }: Items): number {
  if (keyOf === undefined || range === null || !range.anchored) return 0;
  const seen = lastSeen(last, range);
  let top = Number.POSITIVE_INFINITY;
  for (const index of seen.values()) top = Math.min(top, index);
  if (seen.size === 0 || (top < count && seen.get(keyOf(top)) === top)) return 0;

  const grown = count - last.count;
  const found = search(count, top, top + grown, (index) => seen.has(keyOf(index)));
  if (found < 0) return 0;
  const shifts: number[] = [];
  let inOrder = true;
  let previous = -1;
  for (let index = Math.max(0, found - 2 * seen.size); index < Math.min(count, found + 2 * seen.size); index++) {
    const old = seen.get(keyOf(index));
    if (old === undefined) continue;
    shifts.push(index - old);
    inOrder &&= old > previous;
    previous = old;
  }
  const most = seen.size / 2;
  if (inOrder && (grown !== 0 || shifts.length >= most)) return shifts[0] ?? 0;
  const votes = new Map<number, number>();
  for (const shift of shifts) votes.set(shift, (votes.get(shift) ?? 0) + 1);
  return shifts.find((shift) => (votes.get(shift) ?? 0) > most) ?? 0;
}

/** Returns where a mounted item now is, or -1 if it has gone. */
export function follow(last: Mounted, key: string | null, shift: number, { count, keyOf }: Items): number {
  const old = key === null ? undefined : last.indices.get(key);
  if (old === undefined) return -1;
  if (keyOf === undefined) return old < count ? old : -1;
  return search(count, old + shift, old + count - last.count, (index) => keyOf(index) === key);
}

/** The indices from `from`, up to but not including `to`. */
export type Span = readonly [from: number, to: number];

/** Returns the items that are in view, or that will be once the host has this render. */
export function inView(last: Mounted, range: Range | null, aim: Aim | null, first: number, items: Items): Span {
  const { count } = items;
  const length = range === null ? 1 : range.to - range.from;
  const ending = (from: number): Span => {
    const start = Math.max(0, Math.min(from, count - length));
    return [start, start + length];
  };
  const from = range === null ? (items.stickToEnd ? count : 0) : range.from - first;
  if (aim !== null && aim.serial !== range?.serial && !aim.smooth) {
    if (aim.align === "nearest") return ending(Math.min(aim.index, Math.max(from, aim.index + 1 - length)));
    return ending(aim.index - Math.floor((length - 1) * { start: 0, center: 0.5, end: 1 }[aim.align]));
  }
  const appended = range?.end === undefined ? 0 : first + count - range.end;
  if (appended > 0 && appended <= length) return [from, count];
  // A list that has shrunk scrolls back.
  if (appended !== 0 || count < last.count || from < 0 || from >= count) return ending(from + appended);
  return [from, from + length];
}

/** Returns what to mount for some spans of indices. */
export function mount(last: Mounted, first: number, spans: readonly Span[], { count, keyOf }: Items): Mounted {
  const indices = new Map<string, number>();
  const fresh: Item[] = [];
  for (const [from, to] of spans) {
    for (let index = Math.max(0, from); index < Math.min(to, count); index++) {
      let key = keyOf ? keyOf(index) : `${index}`;
      // Items that share a key still each get a cell.
      if ((indices.get(key) ?? index) !== index) key += `\n${index}`;
      if (!indices.has(key) && !last.indices.has(key)) fresh.push({ key, index });
      indices.set(key, index);
    }
  }
  const batches = last.batches.map((batch) => updated(batch, indices)).filter(({ items }) => items.length > 0);
  let id = last.batches.at(-1)?.id ?? 0;
  for (let at = 0; at < fresh.length; at += BATCH_SIZE)
    batches.push({ id: ++id, items: fresh.slice(at, at + BATCH_SIZE) });
  return { first, count, indices, batches };
}

/** Returns the same batch unless one of its items has gone or moved. */
function updated(batch: Batch, indices: Mounted["indices"]): Batch {
  if (batch.items.every(({ key, index }) => indices.get(key) === index)) return batch;
  const items = batch.items.map(({ key }) => ({ key, index: indices.get(key) ?? -1 }));
  return { id: batch.id, items: items.filter(({ index }) => index >= 0) };
}
