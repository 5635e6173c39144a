import { Node, type StyleProp, Text } from "koromo";
import type { ReactNode } from "react";

/** A page's grid. */
export function Cards({ width = 192, children }: { width?: number; children: ReactNode }) {
  return (
    <Node
      style={{ display: "grid", gridTemplateColumns: `repeat(auto-fill, ${width}px)`, gap: 16, alignContent: "start" }}
    >
      {children}
    </Node>
  );
}

/** One specimen over its name, which is also the `testID` of its stage. */
export function Card({ name, style, children }: { name: string; style?: StyleProp; children: ReactNode }) {
  return (
    <Node style={{ flexDirection: "column", gap: 6 }}>
      <Node testID={name} style={[{ height: 130, padding: 10, backgroundColor: "#161b2b" }, style]}>
        {children}
      </Node>
      <Text style={{ fontSize: 15, lineHeight: "18px", color: "#98a2bd" }}>{name}</Text>
    </Node>
  );
}
