// The samples of docs/gamepads.md, for tsc to check.
import { Button, createTheme, Image, liveStick, Node, Prompt, RadialMenu, Stepper, Text } from "koromo";

declare function choose(player: number | undefined, hero: string): void;
declare function setSpin(speed: number): void;
declare function setLevel(level: string): void;
declare function cast(spell: string): void;
declare function setOpen(open: boolean): void;
declare const level: string;
declare const open: boolean;

// biome-ignore format: as the manual has them
export const players = <>
  {[1, 2].map((player) => (
    <Node key={player} player={player} style={{ flex: 1, flexDirection: "column" }}>
      <Button autoFocus onClick={(event) => choose(event.player, "knight")}>Knight</Button>
      <Button onClick={(event) => choose(event.player, "witch")}>Witch</Button>
    </Node>
  ))}
</>;

// biome-ignore format: as the manual has it
export const theme = createTheme({
  glyphs: (glyph) => (glyph.kind === "xbox" ? <Image src={`xbox/${glyph.button}.png`} style={{ height: "1.2em" }} /> : undefined),
});

// biome-ignore format: as the manual has them
export const widgets = <>
  <Text>
    Press <Prompt button="west" code="KeyE" /> to open the chest.
  </Text>
  <Node onRightStick={({ x }) => setSpin(x)}>
    <Image src="hero.png" style={{ rotate: liveStick("right").x.map([-1, 1], [-30, 30]) }} />
  </Node>
  <Stepper label="Difficulty" options={["Easy", "Normal", "Hard"]} value={level} onChange={setLevel} />
  <RadialMenu open={open} options={["Fire", "Frost", "Heal"]} onChoose={cast} onClose={() => setOpen(false)} />
</>;
