import { Node, type Style } from "koromo";
import type { ReactNode } from "react";

const field: Style = {
  width: "100%",
  height: "100%",
  alignItems: "center",
  justifyContent: "center",
  backgroundImage: "repeating-conic-gradient(#2f6b45 0% 25%, #3f8656 0% 50%)",
  backgroundSize: "64px 64px",
};

/** Stands for the game's picture in the mocks. */
export function overField(children: ReactNode) {
  return <Node style={field}>{children}</Node>;
}
