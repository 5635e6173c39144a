import { Button, callNative, Modal, Node, Select, Slider, Switch, Text, TextInput, useResource } from "koromo";
import { useRef, useState } from "react";
import { Hint } from "./controls";
import type { Settings as Values } from "./game.gen";
import { colors } from "./theme";

const difficulties = [
  { value: 60, label: "Mild" },
  { value: 100, label: "Spicy" },
  { value: 160, label: "Scalding" },
];

const zooms = [80, 90, 100, 110, 120].map((value) => ({ value, label: `${value}%` }));

export function Settings({ onClose }: { onClose: () => void }) {
  const saved = useResource("settings");
  return saved && <Form saved={saved} onClose={onClose} />;
}

function Form({ saved, onClose }: { saved: Values; onClose: () => void }) {
  // The form keeps a copy, so that a control never waits for the game's answer.
  const [values, setValues] = useState(saved);
  const latest = useRef(values);
  const bind = <K extends keyof Values>(key: K) => ({
    testID: key,
    onChange(value: Values[K]) {
      latest.current = { ...latest.current, [key]: value };
      setValues(latest.current);
      return callNative("configure", latest.current);
    },
  });
  const slider = (key: "speed" | "shake", min: number, max: number) => (
    <Node style={{ alignItems: "center" }}>
      <Slider {...bind(key)} value={values[key]} min={min} max={max} step={10} style={{ flexGrow: 1 }} />
      <Text style={{ width: 56, textAlign: "right", color: colors.muted }}>{`${values[key]}%`}</Text>
    </Node>
  );
  return (
    <Modal testID="settings" title="Settings" onClose={onClose}>
      <Node
        style={{ display: "grid", gridTemplateColumns: "170px 300px", gridAutoRows: 44, gap: 6, alignItems: "center" }}
      >
        <Text>Name</Text>
        <TextInput {...bind("name")} value={values.name} maxLength={16} placeholder="Who is for dinner?" />
        <Text>Difficulty</Text>
        <Select {...bind("difficulty")} autoFocus value={values.difficulty} options={difficulties} />
        <Text>Game speed</Text>
        {slider("speed", 50, 150)}
        <Text>Screen shake</Text>
        {slider("shake", 0, 100)}
        <Text>UI scale</Text>
        <Select {...bind("zoom")} value={values.zoom} options={zooms} />
        <Text>Enemy health bars</Text>
        <Switch {...bind("bars")} checked={values.bars} />
        <Text>Full screen</Text>
        <Switch {...bind("fullscreen")} checked={values.fullscreen} />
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
