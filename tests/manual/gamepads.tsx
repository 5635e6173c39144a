// The samples of docs/gamepads.md, for tsc to check.
import { Button, Node } from "koromo";

declare function choose(player: number | undefined, hero: string): void;

// biome-ignore format: as the manual has them
export const players = <>
  {[1, 2].map((player) => (
    <Node key={player} player={player} style={{ flex: 1, flexDirection: "column" }}>
      <Button autoFocus onClick={(event) => choose(event.player, "knight")}>Knight</Button>
      <Button onClick={(event) => choose(event.player, "witch")}>Witch</Button>
    </Node>
  ))}
</>;
