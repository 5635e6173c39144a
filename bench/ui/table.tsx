// The table that every renderer mounts and updates. Only its elements differ.
import { type ComponentType, memo, type ReactNode, useState } from "react";

export interface Item {
  readonly id: string;
  readonly label: string;
  readonly price: string;
}

/** `show` is the step that is timed. The others make the items that it will show. */
export type Step = { do: "fill"; rows: number } | { do: "change" } | { do: "show" };

const ADJECTIVES = [
  "rusty",
  "gleaming",
  "cursed",
  "tiny",
  "ancient",
  "salted",
  "brittle",
  "royal",
  "damp",
  "lucky",
  "odd",
];
const NOUNS = [
  "sword",
  "lantern",
  "shell",
  "ladle",
  "anchor",
  "net",
  "pearl",
  "skewer",
  "helmet",
  "chart",
  "oar",
  "cask",
  "bell",
];

export function makeTable(Frame: ComponentType<{ children: ReactNode }>, PlainRow: ComponentType<{ item: Item }>) {
  const Row = memo(PlainRow);
  let serial = 0;
  let next: readonly Item[] = [];
  let setItems: (items: readonly Item[]) => void;

  // No text is ever shown twice.
  function label(): string {
    serial++;
    return `${ADJECTIVES[serial % ADJECTIVES.length]} ${NOUNS[serial % NOUNS.length]} mk${serial.toString(36)}`;
  }

  function Table() {
    const [items, set] = useState(next);
    setItems = set;
    // The frame mounts with its rows, since react-dom takes quadratic time to put them into one that is already there.
    if (items.length === 0) return null;
    return (
      <Frame key={items[0]?.id}>
        {items.map((item) => (
          <Row key={item.id} item={item} />
        ))}
      </Frame>
    );
  }

  function run(step: Step): void {
    if (step.do === "fill") {
      next = Array.from({ length: step.rows }, () => ({
        label: label(),
        id: `${serial}`,
        price: `${serial * 7} gold`,
      }));
    } else if (step.do === "change") {
      next = next.map((item, i) => (i % 10 === 0 ? { ...item, label: label() } : item));
    } else {
      setItems(next);
    }
  }

  return { Table, run };
}
