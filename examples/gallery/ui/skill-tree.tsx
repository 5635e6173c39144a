import { linkVertical } from "d3-shape";
import { Node, type Style, Svg } from "koromo";
import { Crosshair, Flame, Heart, type LucideIcon, Shield, Snowflake, Sparkles, Swords, Zap } from "lucide-react";
import { useRef, useState } from "react";

interface Skill {
  readonly name: string;
  readonly Icon: LucideIcon;
  readonly at: [x: number, y: number];
  readonly needs?: string;
}

const SKILLS: readonly Skill[] = [
  { name: "Vigour", Icon: Heart, at: [360, 490] },
  { name: "Blades", Icon: Swords, at: [200, 330], needs: "Vigour" },
  { name: "Magic", Icon: Sparkles, at: [520, 330], needs: "Vigour" },
  { name: "Guard", Icon: Shield, at: [110, 150], needs: "Blades" },
  { name: "Aim", Icon: Crosshair, at: [260, 120], needs: "Blades" },
  { name: "Fire", Icon: Flame, at: [410, 150], needs: "Magic" },
  { name: "Frost", Icon: Snowflake, at: [520, 80], needs: "Magic" },
  { name: "Storm", Icon: Zap, at: [630, 150], needs: "Magic" },
];

const GOLD = "#ffcf5a";
const LINK: Style = { transition: "stroke-dashoffset 400ms" };
const DISC: Style = {
  transition: "fill 200ms, stroke 200ms",
  hover: { stroke: "#fff" },
  focusVisible: { stroke: "#fff" },
  cursor: "pointer",
};

function Link({ to, learnt }: { to: Skill; learnt: boolean }) {
  const from = SKILLS.find((skill) => skill.name === to.needs);
  if (from === undefined) return null;
  const curve = linkVertical()({ source: from.at, target: to.at }) ?? "";
  return (
    <g fill="none" strokeWidth={5}>
      <path d={curve} stroke="#2b3452" />
      <Svg.path
        d={curve}
        stroke={GOLD}
        pathLength={1}
        strokeDasharray={1}
        strokeDashoffset={learnt ? 0 : 1}
        style={LINK}
      />
    </g>
  );
}

function Disc({ skill, learnt, learn }: { skill: Skill; learnt: boolean; learn: () => void }) {
  const [x, y] = skill.at;
  return (
    <g transform={`translate(${x} ${y})`} color={learnt ? "#161b2b" : "#98a2bd"}>
      <Svg.circle
        testID={`skill-${skill.name}`}
        r={34}
        fill={learnt ? GOLD : "#1e2540"}
        stroke={learnt ? GOLD : "#46527d"}
        strokeWidth={3}
        style={DISC}
        focusable
        onClick={learn}
      />
      <skill.Icon x={-18} y={-18} size={36} pointerEvents="none" />
    </g>
  );
}

export function SkillTree() {
  const [learnt, setLearnt] = useState<readonly string[]>(["Vigour", "Magic"]);
  const [view, setView] = useState({ zoom: 1, x: 0, y: 0 });
  const pinched = useRef(1);

  /** Zooms about a point of the window, which stays where it is. */
  function zoomBy(factor: number, x: number, y: number) {
    setView((old) => {
      const zoom = Math.min(Math.max(old.zoom * factor, 0.5), 16);
      return { zoom, x: x - ((x - old.x) * zoom) / old.zoom, y: y - ((y - old.y) * zoom) / old.zoom };
    });
  }
  function learn(skill: Skill) {
    if (skill.needs !== undefined && learnt.includes(skill.needs)) setLearnt([...learnt, skill.name]);
  }

  return (
    <Node
      testID="skills"
      style={{ flexGrow: 1, overflow: "clip" }}
      capturesPointer
      onWheel={(event) => zoomBy(2 ** (-event.deltaY / 300), 360, 285)}
      onPinch={(event) => {
        if (event.phase !== "start") zoomBy(event.scale / pinched.current, event.offsetX, event.offsetY);
        pinched.current = event.scale;
      }}
      onDrag={({ movementX, movementY }) => setView((old) => ({ ...old, x: old.x + movementX, y: old.y + movementY }))}
    >
      <Svg.svg
        width={720}
        height={570}
        style={{ transformOrigin: "0 0", translate: `${view.x}px ${view.y}px`, scale: view.zoom }}
      >
        {SKILLS.map((skill) => (
          <Link key={skill.name} to={skill} learnt={learnt.includes(skill.name)} />
        ))}
        {SKILLS.map((skill) => (
          <Disc key={skill.name} skill={skill} learnt={learnt.includes(skill.name)} learn={() => learn(skill)} />
        ))}
      </Svg.svg>
    </Node>
  );
}
