import { Button, callNative, Draggable, DropTarget, Image, Modal, Node, Text, Tooltip, useResource } from "koromo";
import { useState } from "react";
import { Hint } from "./controls";
import type { Item, Slot, Stats } from "./game.gen";
import { caption, centred, colors, column, square, useShape } from "./theme";

const anyKind = ["weapon", "armour", "charm"];
const close = () => callNative("closeBag");

const figures: [label: string, show: (stats: Stats) => string][] = [
  ["Health", (s) => `${s.health}`],
  ["Healing", (s) => `${s.healing} / s`],
  ["Armour", (s) => `${Math.round(s.armour * 100)}%`],
  ["Damage", (s) => `${s.shots} × ${s.damage}`],
  ["Fire rate", (s) => `${s.rate} / s`],
  ["Speed", (s) => `${s.speed}`],
];

function Thing({ item, index, size }: { item: Item; index: number; size: number }) {
  return (
    <Draggable testID={`item-${item.icon}`} kind={item.kind} data={index} style={{ padding: 5 }}>
      <Image src={item.icon} style={square(size)} />
      <Tooltip delay={200} style={{ padding: "10px 14px", maxWidth: 240 }}>
        <Text style={[caption, { color: colors.accent }]}>{item.kind}</Text>
        <Text style={{ fontSize: 19, fontWeight: 700 }}>{item.name}</Text>
        <Text style={{ color: "#7df0c8" }}>{item.effect}</Text>
        <Text style={{ color: colors.muted, fontStyle: "italic" }}>{item.story}</Text>
      </Tooltip>
    </Draggable>
  );
}

function Figures() {
  const stats = useResource("stats");
  const wide = useShape() === "wide";
  return (
    <Node style={[column, wide ? { gap: 4, fontSize: 16 } : { fontSize: 14 }]}>
      {figures.map(([label, show]) => (
        <Node key={label} style={{ justifyContent: "space-between" }}>
          <Text style={{ color: colors.muted }}>{label}</Text>
          <Text style={{ fontWeight: 700 }}>{stats && show(stats)}</Text>
        </Node>
      ))}
    </Node>
  );
}

export function Bag() {
  const slots = useResource("bag", []);
  const [refusal, setRefusal] = useState("");
  const shape = useShape();
  const size = { wide: 76, upright: 60, sideways: 50 }[shape];
  const move = (from: number, to: number) =>
    callNative("moveItem", { from, to }).then(
      () => setRefusal(""),
      (error: Error) => setRefusal(error.message),
    );
  const socket = ({ kind, item }: Slot, index: number) => (
    <DropTarget<number>
      key={index}
      testID={`slot-${index}`}
      accepts={kind || anyKind}
      onDrop={(event) => move(event.data, index)}
      style={[square(size), kind !== "" && { borderColor: "#96793c" }]}
    >
      {item ? (
        <Thing key={item.name} item={item} index={index} size={size - 16} />
      ) : (
        <Text style={{ fontSize: 12, color: colors.muted }}>{kind}</Text>
      )}
    </DropTarget>
  );
  return (
    <Modal testID="bag" title="Bag" onClose={close} hotkeys={["i", "pad:north"]} onHotkey={close}>
      <Node style={shape === "upright" ? [column, { gap: 12 }] : { gap: 32 }}>
        <Node style={[column, { flexGrow: 1, justifyContent: "space-between", gap: 6 }]}>
          <Text style={caption}>Worn</Text>
          <Node style={{ flexGrow: 1, gap: 8 }}>{slots.map((slot, i) => slot.kind !== "" && socket(slot, i))}</Node>
          <Figures />
        </Node>
        <Node style={[column, { gap: 6 }]}>
          <Text style={caption}>Carried</Text>
          <Node style={{ display: "grid", gridTemplateColumns: `repeat(4, ${size}px)`, gap: 8 }}>
            {slots.map((slot, i) => slot.kind === "" && socket(slot, i))}
          </Node>
        </Node>
      </Node>
      <Node
        style={[
          centred,
          { justifyContent: "space-between", gap: 12 },
          shape === "upright" && [column, { width: 4 * size + 24 }],
        ]}
      >
        {refusal ? (
          <Text style={{ fontSize: 15, color: "#ff8a9b" }}>{`Sorry, ${refusal}.`}</Text>
        ) : (
          <Hint action="confirm" touch="Drag an item to a golden slot to wear it">
            Lift an item, and drop it in a golden slot to wear it
          </Hint>
        )}
        <Button testID="done" onClick={close} style={{ width: 140 }}>
          Done
        </Button>
      </Node>
    </Modal>
  );
}
