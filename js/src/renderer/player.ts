import { type RefObject, useLayoutEffect, useRef, useState } from "react";
import { instanceOf, type NodeHandle } from "./handle";
import type { Instance } from "./instance";

/** Follows the nearest `player` prop at or above the node that gets the ref. React's context cannot see a host node's props. */
export function usePlayerAround(): [ref: RefObject<NodeHandle | null>, player: number] {
  const ref = useRef<NodeHandle>(null);
  const [player, setPlayer] = useState(0);
  useLayoutEffect(() => {
    if (ref.current === null) return;
    const node = instanceOf(ref.current);
    const follow = () => setPlayer(playerOf(node));
    follow();
    node.root.playerListeners.add(follow);
    return () => void node.root.playerListeners.delete(follow);
  }, []);
  return [ref, player];
}

function playerOf(node: Instance | null): number {
  for (; node !== null; node = node.parent) {
    if (typeof node.props.player === "number") return node.props.player;
  }
  return 0;
}
