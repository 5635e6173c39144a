import type { Entity } from "../bridge/game";
import { type AnchorOptions, Node, type NodeProps, type WorldPoint } from "../elements";
import type { Style } from "../style.gen";

export type AnchorProps = Omit<NodeProps, "anchor"> &
  AnchorOptions &
  ({ entity: Entity; point?: never } | { point: WorldPoint; entity?: never });

const FLOATING: Style = { position: "absolute" };

/** A box that follows an entity or a point of the world, through the game's camera, with no render. */
export function Anchor({ entity, point, offset, origin, edge, margin, style, ...rest }: AnchorProps) {
  const place = point ? { x: point.x, y: point.y, z: point.z } : { entity };
  return <Node {...rest} anchor={{ ...place, offset, origin, edge, margin }} style={[FLOATING, style]} />;
}
