import {
  Button,
  liveStick,
  Node,
  type PadButton,
  type PadKind,
  Prompt,
  RadialMenu,
  Stepper,
  type Style,
  Text,
  useGamepads,
} from "koromo";
import { useState } from "react";
import { Card, Cards } from "./card";

const CENTERED: Style = { flexDirection: "column", alignItems: "center", justifyContent: "center", gap: 12 };
const WIDE: Style = { gridColumn: "span 2", flexDirection: "column" };
const KINDS: PadKind[] = ["xbox", "playstation", "nintendo", "steamDeck", "other"];
const BUTTONS: PadButton[] = [
  "confirm",
  "back",
  "west",
  "north",
  "up",
  "right",
  "down",
  "left",
  "leftBumper",
  "rightBumper",
  "leftTrigger",
  "rightTrigger",
  "leftStick",
  "rightStick",
  "select",
  "start",
  "home",
];
const KEYS = ["KeyW", "Space", "Enter", "Escape", "ArrowUp", "ArrowRight", "Semicolon", "Control+Shift+z"];
const SPELLS = ["Fire", "Frost", "Storm", { value: "Void", disabled: true }, "Heal", "Shield"];

function Stick({ side }: { side: "left" | "right" }) {
  const { x, y } = liveStick(side);
  return (
    <Node style={{ width: 96, height: 96, borderRadius: "50%", backgroundColor: "#0e121e" }}>
      <Node
        style={{
          position: "absolute",
          left: x.map([-1, 1], [0, 64]),
          top: y.map([-1, 1], [0, 64]),
          width: 32,
          height: 32,
          borderRadius: "50%",
          backgroundColor: "#6aa9ff",
        }}
      />
    </Node>
  );
}

function Spells() {
  const [open, setOpen] = useState(false);
  const [spell, setSpell] = useState("Fire");
  const [aimed, setAimed] = useState(spell);
  return (
    <>
      <Button onClick={() => setOpen(true)}>Cast {spell}</Button>
      <RadialMenu
        testID="spell"
        open={open}
        options={SPELLS}
        value={spell}
        onAim={setAimed}
        onChoose={setSpell}
        onClose={() => setOpen(false)}
      >
        <Text>
          <Prompt button="confirm" /> {aimed}
        </Text>
      </RadialMenu>
    </>
  );
}

/** A player has controls only while their pad is connected, and the first pad is left to drive the gallery. */
function Seat({ player }: { player: number }) {
  const connected = useGamepads().some((pad) => pad.player === player);
  return (
    <Node player={player} style={[CENTERED, { flexGrow: 1, flexBasis: 0 }]}>
      {connected ? (
        <>
          <Stepper label="Hero" options={["Knight", "Witch", "Thief"]} wrap autoFocus />
          <Text>
            Player {player}: <Prompt button="confirm" /> to choose
          </Text>
        </>
      ) : (
        <Text>Connect pad {player}</Text>
      )}
    </Node>
  );
}

export function Gamepads() {
  return (
    <Cards width={290}>
      <Node style={WIDE}>
        <Card
          name="Each kind's glyphs"
          style={{ height: 230, flexDirection: "column", justifyContent: "space-around" }}
        >
          {KINDS.map((kind) => (
            <Node key={kind} style={{ justifyContent: "space-between", alignItems: "center", fontSize: 21 }}>
              {BUTTONS.map((button) => (
                <Prompt key={button} kind={kind} button={button} />
              ))}
            </Node>
          ))}
          <Node style={{ justifyContent: "space-between", fontSize: 22 }}>
            {KEYS.map((code) => (
              <Prompt key={code} code={code} />
            ))}
          </Node>
        </Card>
      </Node>
      <Card name="Prompts follow the device" style={[CENTERED, { height: 230 }]}>
        <Text>
          Press <Prompt button="west" code="KeyE" /> to open the chest, or hold{" "}
          <Prompt button="leftTrigger" code="ShiftLeft" /> to creep past it.
        </Text>
        <Button variant="secondary">
          <Prompt button="back" /> Leave
        </Button>
      </Card>
      <Card name="Live sticks" style={[CENTERED, { height: 230, flexDirection: "row" }]}>
        <Stick side="left" />
        <Stick side="right" />
      </Card>
      <Card name="Stepper" style={CENTERED}>
        <Stepper testID="difficulty" label="Difficulty" options={["Easy", "Normal", "Hard"]} style={{ width: 220 }} />
        <Stepper label="Lives" options={[1, 3, 5]} wrap style={{ width: 220, direction: "rtl" }} />
      </Card>
      <Card name="RadialMenu" style={CENTERED}>
        <Spells />
      </Card>
      <Node style={WIDE}>
        <Card name="Several players">
          <Seat player={2} />
          <Seat player={3} />
        </Card>
      </Node>
    </Cards>
  );
}
