import { Button, Image, Modal, Node, type Style, Text, useResource } from "koromo";
import { useState } from "react";
import type { Upgrade } from "./game.gen";
import { caption, centred, colors, column, square, useShape } from "./theme";

const WIDTH = 264;
const HEIGHT = 212;
const SIZE = 54;

/** The centre of each upgrade. */
const places: Record<string, [x: number, y: number]> = {
  flame: [66, 32],
  heart: [166, 32],
  dash: [232, 32],
  bolt: [33, 106],
  sizzle: [99, 106],
  lemon: [166, 106],
  pearl: [232, 106],
  spread: [33, 180],
};

const placeOf = (id: string) => places[id] ?? [0, 0];

const medal: Style = {
  ...square(SIZE),
  ...centred,
  position: "absolute",
  border: `2px solid ${colors.border}`,
  borderRadius: "50%",
  backgroundColor: colors.raised,
  cursor: "pointer",
  checked: { boxShadow: `0 0 14px ${colors.focus}` },
};

const rank: Style = {
  position: "absolute",
  right: -5,
  bottom: -3,
  minWidth: 20,
  borderRadius: 10,
  backgroundColor: colors.accent,
  color: colors.onAccent,
  fontSize: 14,
  fontWeight: 700,
  textAlign: "center",
};

const greyed: Style = { filter: "grayscale(1) brightness(0.55)" };

function Branch({ to }: { to: Upgrade }) {
  if (!to.needs) return null;
  const [x1, y1] = placeOf(to.needs);
  const [x2, y2] = placeOf(to.id);
  return (
    <path
      d={`M${x1} ${y1}C${x1} ${y2 - 20} ${x2} ${y1 + 20} ${x2} ${y2}`}
      stroke={to.locked ? colors.border : colors.accent}
      strokeDasharray={to.locked ? "3 3" : undefined}
    />
  );
}

/** Shows which upgrades the hero has, and which of them a level-up cannot offer yet. */
export function SkillTree({ onClose }: { onClose: () => void }) {
  const upgrades = useResource("upgrades", []);
  const [chosenID, choose] = useState("flame");
  const upright = useShape() === "upright";
  const find = (id?: string) => upgrades.find((upgrade) => upgrade.id === id);
  const chosen = find(chosenID);
  return (
    <Modal testID="tree" title="Skill tree" onClose={onClose}>
      <Node style={[{ gap: 20 }, upright && column]}>
        <Node style={{ flexShrink: 0 }}>
          <svg width={WIDTH} height={HEIGHT} fill="none" strokeWidth={3} aria-hidden="true">
            {upgrades.map((upgrade) => (
              <Branch key={upgrade.id} to={upgrade} />
            ))}
          </svg>
          {upgrades.map((upgrade, index) => {
            const [x, y] = placeOf(upgrade.id);
            return (
              <Button
                key={upgrade.id}
                testID={`skill-${upgrade.id}`}
                label={upgrade.name}
                variant="plain"
                autoFocus={index === 0}
                checked={upgrade === chosen}
                onFocus={() => choose(upgrade.id)}
                style={[
                  medal,
                  { left: x - SIZE / 2, top: y - SIZE / 2 },
                  upgrade.rank > 0 && { borderColor: colors.accent },
                ]}
              >
                <Image src={upgrade.id} style={[square(38), upgrade.locked && greyed]} />
                {upgrade.rank > 0 && <Text style={rank}>{upgrade.rank}</Text>}
              </Button>
            );
          })}
        </Node>
        <Node style={[column, { width: upright ? WIDTH : 210, minHeight: 170, gap: 6 }]}>
          <Text style={{ fontSize: 22, fontWeight: 700 }}>{chosen?.name}</Text>
          <Text style={[caption, { color: colors.accent }]}>
            {chosen?.locked ? `Needs ${find(chosen.needs)?.name}` : `Rank ${chosen?.rank}`}
          </Text>
          <Text style={{ flexGrow: 1, color: "#c4deec" }}>{chosen?.effect}</Text>
          <Button testID="done" onClick={onClose}>
            Done
          </Button>
        </Node>
      </Node>
    </Modal>
  );
}
