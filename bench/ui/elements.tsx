import { Node, type Style, Text } from "koromo";
import type { ReactNode } from "react";
import type { Item } from "./table";

// page.html has the same styles, but stacks the rows as blocks, which is a browser's faster way.
const styles = {
  table: {
    flexGrow: 1,
    flexDirection: "column",
    overflowY: "scroll",
    scrollbarWidth: "none",
    fontSize: 14,
    lineHeight: "20px",
  },
  row: { flexShrink: 0, gap: 8, padding: 4, backgroundColor: "#223" },
  id: { width: 80 },
  label: { flexGrow: 1 },
  price: { color: "gold" },
} satisfies Record<string, Style>;

// Input that the script hears makes a tick wait for it.
const HOTKEYS = ["i"];
const ignore = () => {};

export function Frame({ children }: { children: ReactNode }) {
  return (
    <Node style={styles.table} hotkeys={HOTKEYS} onHotkey={ignore}>
      {children}
    </Node>
  );
}

export function Row({ item }: { item: Item }) {
  return (
    <Node style={styles.row}>
      <Text style={styles.id}>{item.id}</Text>
      <Text style={styles.label}>{item.label}</Text>
      <Text style={styles.price}>{item.price}</Text>
    </Node>
  );
}
