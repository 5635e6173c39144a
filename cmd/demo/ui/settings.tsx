import {
  Button,
  callNative,
  Modal,
  Node,
  Select,
  Slider,
  type Style,
  Switch,
  Text,
  TextInput,
  useResource,
} from "koromo";
import { useRef, useState } from "react";
import { Hint } from "./controls";
import type { Settings as Values } from "./game.gen";
import { colors, useShape } from "./theme";

const difficulties = [
  { value: 60, label: "Mild" },
  { value: 100, label: "Spicy" },
  { value: 160, label: "Scalding" },
];

const zooms = [80, 90, 100, 110, 120].map((value) => ({ value, label: `${value}%` }));

const grids = {
  wide: { gridTemplateColumns: "170px 300px", gap: "5px 6px", gridAutoRows: 42 },
  upright: { gridTemplateColumns: "auto minmax(0, 220px)", gap: "6px 12px", gridAutoRows: 44 },
  sideways: { gridTemplateColumns: "repeat(2, auto minmax(0, 200px))", gap: "2px 14px", gridAutoRows: 44 },
} satisfies Record<string, Style>;

export function Settings({ onClose }: { onClose: () => void }) {
  const saved = useResource("settings");
  return saved && <Form saved={saved} onClose={onClose} />;
}

function Form({ saved, onClose }: { saved: Values; onClose: () => void }) {
  // The form keeps a copy, so that a control never waits for the game's answer.
  const [values, setValues] = useState(saved);
  const latest = useRef(values);
  const fullscreen = useResource("fullscreen", false);
  const grid = grids[useShape()];
  const bind = <K extends keyof Values>(key: K) => ({
    testID: key,
    onChange(value: Values[K]) {
      latest.current = { ...latest.current, [key]: value };
      setValues(latest.current);
      return callNative("configure", latest.current);
    },
  });
  const slider = (key: "speed" | "shake" | "volume", min: number, max: number) => (
    <Node style={{ alignItems: "center" }}>
      <Slider {...bind(key)} value={values[key]} min={min} max={max} step={10} style={{ flex: 1, minWidth: 0 }} />
      <Text style={{ width: 56, textAlign: "right", color: colors.muted }}>{`${values[key]}%`}</Text>
    </Node>
  );
  return (
    <Modal testID="settings" title="Settings" onClose={onClose}>
      <Node style={[grid, { display: "grid", alignItems: "center" }]}>
        <Text>Name</Text>
        <TextInput {...bind("name")} value={values.name} maxLength={16} placeholder="Who is for dinner?" />
        <Text>Difficulty</Text>
        <Select {...bind("difficulty")} autoFocus value={values.difficulty} options={difficulties} />
        <Text>Game speed</Text>
        {slider("speed", 50, 150)}
        <Text>Screen shake</Text>
        {slider("shake", 0, 100)}
        <Text>Volume</Text>
        {slider("volume", 0, 100)}
        <Text>UI scale</Text>
        <Select {...bind("zoom")} value={values.zoom} options={zooms} />
        <Text>Health bars</Text>
        <Switch {...bind("bars")} checked={values.bars} />
        <Text>Full screen</Text>
        <Switch testID="fullscreen" checked={fullscreen} onChange={(on) => callNative("setFullscreen", on)} />
      </Node>
      <Node style={{ justifyContent: "space-between" }}>
        <Hint action="back">Back</Hint>
        <Button testID="done" onClick={onClose} style={{ width: 140 }}>
          Done
        </Button>
      </Node>
    </Modal>
  );
}
