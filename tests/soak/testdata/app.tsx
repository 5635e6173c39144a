import {
  announce,
  Button,
  callNative,
  Image,
  KeyboardProvider,
  live,
  Modal,
  Node,
  Prompt,
  RadialMenu,
  Select,
  Stepper,
  Svg,
  Text,
  TextInput,
  useGamepads,
  useResource,
} from "koromo";
import { useEffect, useState } from "react";

const PICTURES = 12;
const CHOICES = ["Fire", "Frost", "Heal"];

const saw = (what: string) => void callNative("saw", what);

/** Each level has styles, sizes and paths of its own. */
function Effects({ level }: { level: number }) {
  const picture = level % PICTURES;
  const box = { width: 30 + (level % 37), height: 44, transition: "all 200ms" } as const;
  return (
    <Node style={{ gap: 6, perspective: 200, backgroundImage: `conic-gradient(from ${level}deg, navy, maroon)` }}>
      <Image src={`${picture}.gif`} style={[box, { filter: `blur(${level % 23}px) hue-rotate(${level}deg)` }]} />
      <Image src={`${picture}.json#spin`} style={[box, { maskImage: `url(${picture}.svg)`, maskSize: "100%" }]} />
      <Image src={`${picture}.svg`} style={[box, { mixBlendMode: "screen", transform: `rotateY(${level}deg)` }]} />
      <Text style={[box, { shader: "wave", shaderUniforms: { Depth: live("charge") } }]}>{level}</Text>
      <Node
        key={level}
        style={[
          box,
          { backgroundColor: "gold", clipPath: `polygon(0 0, 100% ${level % 100}%, 0 100%)` },
          { filter: "drop-shadow(0 0 3px red)", exit: { duration: 150, style: { opacity: 0 } } },
        ]}
      />
      <Svg.svg viewBox="0 0 40 40" style={box}>
        <Svg.path
          d={`M2 2Q${level} 9 38 38`}
          fill="none"
          stroke="white"
          pathLength={1}
          strokeDasharray={1}
          strokeDashoffset={live("charge")}
        />
      </Svg.svg>
    </Node>
  );
}

function Loading({ player }: { player: number }) {
  useEffect(() => {
    saw("modal");
    const controller = new AbortController();
    callNative("slow", player, { signal: controller.signal }).then(
      () => {
        saw("answer");
        announce("Loaded", { player });
      },
      () => saw("abort"),
    );
    return () => controller.abort();
  }, [player]);
  return <Select label="Slot" options={CHOICES} />;
}

function Seat({ player }: { player: number }) {
  const [name, setName] = useState(() => localStorage.getItem(`name ${player}`) ?? "");
  const [open, setOpen] = useState<"modal" | "radial">();
  const close = () => setOpen(undefined);
  const rename = (text: string) => {
    setName(text);
    localStorage.setItem(`name ${player}`, text);
    saw("write");
  };
  return (
    <Node player={player} style={{ flex: 1, minWidth: 0, flexDirection: "column", gap: 4 }}>
      <TextInput label="Name" autoFocus maxLength={8} value={name} onChange={rename} />
      <Button hotkeys={["pad:north"]} onHotkey={() => setOpen("modal")} onClick={() => setOpen("modal")}>
        <Prompt button="north" /> Load
      </Button>
      <Button onClick={() => setOpen("radial")}>Cast</Button>
      <Stepper label="Spell" options={CHOICES} />
      <Modal open={open === "modal"} title="Load" onClose={close} backdropStyle={{ backdropFilter: "blur(20px)" }}>
        {open === "modal" && <Loading player={player} />}
      </Modal>
      <RadialMenu open={open === "radial"} options={CHOICES} onChoose={close} onClose={close} />
    </Node>
  );
}

export function App() {
  const level = useResource<number>("level", 0);
  const pads = useGamepads();
  useEffect(() => localStorage.setItem("level", `${level}`), [level]);
  return (
    <KeyboardProvider>
      <Node style={{ width: "100%", height: "100%", flexDirection: "column" }}>
        <Effects level={level} />
        <Node style={{ flex: 1, gap: 4 }}>
          {[1, 2, 3, 4].map((player) => (
            <Seat key={player} player={player} />
          ))}
        </Node>
        <Text>Save 0</Text>
        <Text>{pads.length} pads</Text>
      </Node>
    </KeyboardProvider>
  );
}
