import {
  Anchor,
  callNative,
  type Entity,
  Image,
  live,
  Node,
  ProgressBar,
  type Style,
  Text,
  useGameEvent,
  useResource,
} from "koromo";
import { memo, useState } from "react";
import { EnemyBars } from "./bars";
import { Hint, Key } from "./controls";
import type { Notice } from "./game.gen";
import { caption, centred, colors, column, fullScreen, headline, square } from "./theme";

const MARGIN = 20;
const glass: Style = { backgroundColor: "#061626d0", border: "1px solid #2a5f80a0", borderRadius: 14 };
const corner: Style = { position: "absolute" };
const centreLine: Style = { ...corner, left: 0, right: 0, justifyContent: "center" };

function Vitals({ hero, name }: { hero: Entity; name: string }) {
  const share = live("health.share", hero);
  return (
    <Node style={[corner, glass, centred, { left: MARGIN, top: MARGIN, gap: 10, padding: "8px 16px 8px 10px" }]}>
      <Image src="shrimp" style={square(62)} />
      <Node style={[column, { width: 220, gap: 5 }]}>
        <Node style={{ justifyContent: "space-between", alignItems: "baseline", gap: 8 }}>
          <Text numberOfLines={1} style={{ fontSize: 17, fontWeight: 700 }}>
            {name}
          </Text>
          <Text style={[caption, { flexShrink: 0, color: colors.focus }]}>Level {live("level").text()}</Text>
        </Node>
        <ProgressBar
          value={share}
          style={{ height: 20 }}
          fillStyle={{ backgroundColor: share.map([0.2, 0.45, 0.7], ["#e8304f", "#e0921f", "#1fa866"]) }}
        >
          <Text testID="health" style={{ fontSize: 13, fontWeight: 700, textShadow: "0 1px #020a18" }}>
            {live("health.points", hero).text({ round: "up" })} / {live("health.most", hero).text()}
          </Text>
        </ProgressBar>
        <ProgressBar value={live("experience")} style={{ height: 9 }} fillStyle={{ backgroundColor: "#4fc3f7" }} />
      </Node>
    </Node>
  );
}

function Skill({ name }: { name: "dash" | "sizzle" }) {
  const wait = live(name);
  const borderColor = wait.map([0, 0.01], [colors.accent, colors.border]);
  return (
    <Node style={[column, centred]}>
      <Node style={[glass, centred, square(66), { overflow: "hidden", borderWidth: 2, borderColor }]}>
        <Image src={name} style={square(46)} />
        <Node
          testID={`${name}-wait`}
          style={[fullScreen, { top: wait.map([0, 1], ["100%", "0%"]), backgroundColor: "#020a18c8" }]}
        />
      </Node>
      <Key action={name} style={{ marginTop: -9 }} />
    </Node>
  );
}

/** It takes no focus, so that Space and the pad stay the hero's. */
function Shortcut(props: { action: "bag" | "pause"; hotkeys: string[]; call: "openBag" | "pause"; children: string }) {
  const act = () => callNative(props.call);
  return (
    <Node
      testID={props.call}
      hotkeys={props.hotkeys}
      onHotkey={act}
      onClick={act}
      style={[glass, { padding: "9px 12px", cursor: "pointer", hover: { borderColor: colors.accent } }]}
    >
      <Hint action={props.action}>{props.children}</Hint>
    </Node>
  );
}

function Banner() {
  const [notice, setNotice] = useState<Notice>();
  useGameEvent("notice", setNotice);
  if (!notice) return null;
  const keyframes = {
    from: { opacity: 0, scale: 1.3 },
    "8%": { opacity: 1, scale: 1 },
    "85%": { opacity: 1 },
    to: { opacity: 0 },
  };
  return (
    <Node style={[centreLine, { top: 116 }]}>
      <Node
        key={notice.title}
        onAnimationEnd={() => setNotice(undefined)}
        style={[column, centred, { pointerEvents: "none", animation: { keyframes, duration: 2800, fill: "forwards" } }]}
      >
        {notice.icon ? <Image src={notice.icon} style={[square(64), { pointerEvents: "none" }]} /> : null}
        <Text style={[headline, lettering, { fontSize: 44, color: colors.accent }]}>{notice.title}</Text>
        <Text style={[lettering, { fontSize: 18, fontWeight: 700 }]}>{notice.text}</Text>
      </Node>
    </Node>
  );
}

const lettering: Style = { textOutline: "2px #071526", pointerEvents: "none" };

/** Nothing here renders while the game runs, but for a new wave or a find: all the numbers are live. */
export const Hud = memo(() => {
  const hero = useResource("hero", 0);
  const name = useResource("settings", undefined, (settings) => settings?.name ?? "");
  return (
    <Node testID="hud" style={fullScreen}>
      <EnemyBars />
      <Anchor entity={hero} offset={[0, -8]}>
        <Text style={[lettering, { fontSize: 14, fontWeight: 700, whiteSpace: "nowrap" }]}>{name}</Text>
      </Anchor>
      <Vitals hero={hero} name={name} />
      <Node style={[centreLine, { top: MARGIN }]}>
        <Node style={[glass, column, centred, { width: 128, padding: "6px 0 9px" }]}>
          <Text testID="clock" style={{ fontSize: 32, fontWeight: 700 }}>
            {live("clock").text({ style: "time" })}
          </Text>
          <Text style={caption}>Wave {live("wave").text()}</Text>
        </Node>
      </Node>
      <Node
        style={[
          corner,
          glass,
          column,
          { right: MARGIN, top: MARGIN, width: 168, padding: "6px 16px 9px", textAlign: "right" },
        ]}
      >
        <Text testID="score" style={{ fontSize: 32, fontWeight: 700, color: colors.accent }}>
          {live("score").text({ group: "," })}
        </Text>
        <Text style={caption}>{live("beaten").text({ group: "," })} fried</Text>
      </Node>
      <Node style={[corner, { left: MARGIN, bottom: MARGIN, gap: 8 }]}>
        <Shortcut action="pause" hotkeys={["Escape", "pad:start"]} call="pause">
          Pause
        </Shortcut>
        <Shortcut action="bag" hotkeys={["i", "pad:north"]} call="openBag">
          Bag
        </Shortcut>
      </Node>
      <Node style={[centreLine, { bottom: MARGIN, gap: 14 }]}>
        <Skill name="dash" />
        <Skill name="sizzle" />
      </Node>
      <Node
        painter="minimap"
        style={[corner, glass, square(168), { right: MARGIN, bottom: MARGIN, borderWidth: 2, borderRadius: "50%" }]}
      />
      <Banner />
    </Node>
  );
});
