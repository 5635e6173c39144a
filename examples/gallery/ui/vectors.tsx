import { area, curveMonotoneX, line } from "d3-shape";
import { Image, live, Node, type Style, Svg, Text } from "koromo";
import { Backpack, Coins, Compass, Flame, FlaskConical, Heart, Key, LoaderCircle, Shield, Swords } from "lucide-react";
import { useState } from "react";
import { Card } from "./card";
import { SkillTree } from "./skill-tree";

const ICONS = [Swords, Shield, Heart, Flame, FlaskConical, Backpack, Key, Coins, Compass];
const ICON: Style = { padding: 6, color: "#c9d2ee", transition: "color 150ms", hover: { color: "#ffcf5a" } };
const SPIN: Style = {
  animation: { duration: 1200, iterations: "infinite", easing: "linear", keyframes: [{ rotate: 0 }, { rotate: 360 }] },
};

function Icons() {
  return (
    <>
      {ICONS.map((Icon) => (
        <Node key={Icon.displayName} style={ICON}>
          <Icon size={40} />
        </Node>
      ))}
      <Node style={[ICON, SPIN]}>
        <LoaderCircle size={40} />
      </Node>
    </>
  );
}

const GOLD = [120, 180, 150, 260, 240, 390, 330, 470, 560];
const POINTS = GOLD.map((gold, day): [number, number] => [20 + day * 50, 170 - gold / 4]);
const DRAWN_IN: Style = {
  animation: { duration: 900, easing: "ease-out", keyframes: [{ strokeDashoffset: 1 }, { strokeDashoffset: 0 }] },
};
const DOT: Style = { fill: "#161b2b", transition: "fill 120ms, scale 120ms", hover: { fill: "#6ee7b7", scale: 1.5 } };

function Chart() {
  const [day, setDay] = useState(GOLD.length - 1);
  return (
    <>
      <Svg.svg viewBox="0 0 440 180" width="100%" height="100%" stroke="#6ee7b7" strokeWidth={2}>
        <linearGradient id="under" x2="0" y2="1">
          <stop stopColor="#6ee7b7" stopOpacity={0.4} />
          <stop offset={1} stopColor="#6ee7b7" stopOpacity={0} />
        </linearGradient>
        {[20, 70, 120, 170].map((y) => (
          <line key={y} x1={20} x2={420} y1={y} y2={y} stroke="#fff2" strokeWidth={1} strokeDasharray="2 4" />
        ))}
        <path
          d={
            area()
              .curve(curveMonotoneX)
              .y0(170)
              .y1(([, y]) => y)(POINTS) ?? ""
          }
          fill="url(#under)"
          stroke="none"
        />
        <Svg.path
          d={line().curve(curveMonotoneX)(POINTS) ?? ""}
          fill="none"
          pathLength={1}
          strokeDasharray={1}
          style={DRAWN_IN}
        />
        {POINTS.map(([x, y], at) => (
          <Svg.circle key={x} testID={`day-${at}`} cx={x} cy={y} r={5} style={DOT} onMouseEnter={() => setDay(at)} />
        ))}
      </Svg.svg>
      <Text style={{ position: "absolute", left: 30, top: 10, fontSize: 16 }}>
        Day {day + 1}: {GOLD[day]} gold
      </Text>
    </>
  );
}

function Cooldown() {
  return (
    <svg viewBox="0 0 40 40" width={110} height={110} fill="none" strokeWidth={4} strokeLinecap="round">
      <title>Cooldown</title>
      <circle cx={20} cy={20} r={17} stroke="#fff2" />
      <Svg.circle
        cx={20}
        cy={20}
        r={17}
        transform="rotate(-90 20 20)"
        pathLength={1}
        strokeDasharray={1}
        strokeDashoffset={live("charge").map([0, 1], [1, 0])}
        stroke={live("charge").map([0, 1], ["#e0508a", "#6ee7b7"])}
      />
    </svg>
  );
}

const CENTERED: Style = { alignItems: "center", justifyContent: "center", gap: 8 };

export function Vectors() {
  return (
    <Node style={{ gap: 16, alignItems: "flex-start" }}>
      <Node style={{ width: 480, gap: 16, flexWrap: "wrap", flexShrink: 0 }}>
        <Card name="lucide-react" style={{ width: 290, flexWrap: "wrap" }}>
          <Icons />
        </Card>
        <Card name="a live stroke" style={[CENTERED, { width: 174 }]}>
          <Cooldown />
        </Card>
        <Card name="a chart by d3-shape" style={{ width: 480, height: 210 }}>
          <Chart />
        </Card>
        <Card name="one file, at five sizes" style={[CENTERED, { width: 480, height: 150 }]}>
          {[16, 32, 64, 96, 128].map((side) => (
            <Image key={side} src="crest.svg" style={{ width: side, height: side }} />
          ))}
        </Card>
      </Node>
      <Card name="a skill tree: wheel or pinch to zoom, drag to pan" style={{ width: 720, height: 570, padding: 0 }}>
        <SkillTree />
      </Card>
    </Node>
  );
}
