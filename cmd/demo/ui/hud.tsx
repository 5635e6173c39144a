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
  useInputDevice,
  useResource,
  useSafeArea,
} from "koromo";
import { Banner } from "./banner";
import { EnemyBars } from "./bars";
import { Key } from "./controls";
import { Greeting } from "./greeting";
import { caption, centred, colors, column, fullScreen, glass, lettering, square, useShape } from "./theme";

/** On a phone the bottom corners are the thumbs': the left one swims, and the right one has the skills. */
const grids = {
  wide: {
    gridTemplateAreas: '"vitals clock score" "talk talk talk" "menu skills map"',
    gridTemplateColumns: "1fr auto 1fr",
    gridTemplateRows: "auto 1fr 96px",
  },
  sideways: {
    gridTemplateAreas: '"vitals clock score" "map . menu" "talk talk skills"',
    gridTemplateColumns: "1fr auto 1fr",
    gridTemplateRows: "auto 1fr auto",
  },
  upright: {
    gridTemplateAreas: '"vitals vitals score" "map clock menu" "talk talk talk" "skills skills skills"',
    gridTemplateColumns: "1fr auto 1fr",
    gridTemplateRows: "auto auto 1fr auto",
  },
} satisfies Record<string, Style>;

function Vitals({ hero, name, wide }: { hero: Entity; name: string; wide: boolean }) {
  const share = live("health.share", hero);
  return (
    <Node
      testID="vitals"
      style={[glass, centred, { gridArea: "vitals", maxWidth: wide ? 320 : 240, gap: 10, padding: "8px 12px" }]}
    >
      {wide && <Image src="shrimp" style={square(62)} />}
      <Node style={[column, { flex: 1, minWidth: 0, gap: wide ? 5 : 3 }]}>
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

/** A shade sweeps off it as its cooldown ends. It acts on the press, since a dash cannot wait for the finger to lift. */
function Skill({ name }: { name: "dash" | "sizzle" }) {
  const wait = live(name);
  const borderColor = wait.map([0, 0.01], [colors.accent, colors.border]);
  const shade = wait.map(
    [0, 1],
    ["conic-gradient(transparent 100%, #020a18d0 100%)", "conic-gradient(transparent 0%, #020a18d0 0%)"],
  );
  return (
    <Node style={[column, centred]}>
      <Node
        testID={name}
        onPress={() => callNative(name)}
        sound={false}
        style={[
          glass,
          centred,
          square(72),
          { borderRadius: "50%", borderWidth: 2, borderColor, backgroundColor: colors.raised },
        ]}
      >
        <Image src={name} style={square(46)} />
        <Node style={[fullScreen, { borderRadius: "50%", backgroundImage: shade }]} />
      </Node>
      <Key action={name} style={{ marginTop: -9 }} />
    </Node>
  );
}

/** It takes no focus, so that Space and the pad stay the hero's. */
function Shortcut(props: { action: "bag" | "pause"; hotkeys: string[]; call: "openBag" | "pause"; children: string }) {
  const act = () => callNative(props.call);
  return (
    <Node testID={props.call} hotkeys={props.hotkeys} onHotkey={act} onClick={act} style={[glass, centred, shortcut]}>
      <Key action={props.action} />
      {props.children}
    </Node>
  );
}

const shortcut: Style = {
  minWidth: 72,
  height: 44,
  gap: 7,
  paddingInline: 12,
  fontSize: 15,
  color: colors.muted,
  cursor: "pointer",
  hover: { borderColor: colors.accent },
};

function Panels({ hero, name }: { hero: Entity; name: string }) {
  const shape = useShape();
  const touching = useInputDevice() === "touch";
  const safe = useSafeArea();
  // A tablet has a desktop's room, but is held by its sides.
  const grid = shape === "wide" && touching ? "sideways" : shape;
  const wide = grid === "wide";
  const figure: Style = { fontSize: wide ? 32 : 22, fontWeight: 700 };
  const counter: Style = { ...glass, ...column, padding: "6px 12px 9px", whiteSpace: "nowrap" };
  const bottom: Style = { alignSelf: "end" };
  return (
    <Node
      style={[
        grids[grid],
        { position: "absolute", ...safe, display: "grid", alignItems: "start", gap: 8, padding: wide ? 20 : 10 },
      ]}
    >
      <Vitals hero={hero} name={name} wide={wide} />
      <Node style={[counter, centred, { gridArea: "clock", minWidth: wide ? 128 : 0 }]}>
        <Text testID="clock" style={figure}>
          {live("clock").text({ style: "time" })}
        </Text>
        <Text style={caption}>Wave {live("wave").text()}</Text>
      </Node>
      <Node
        style={[counter, { gridArea: "score", justifySelf: "end", minWidth: wide ? 168 : 100, textAlign: "right" }]}
      >
        <Text testID="score" style={[figure, { color: colors.accent }]}>
          {live("score").text({ group: "," })}
        </Text>
        <Text style={caption}>{live("beaten").text({ group: "," })} fried</Text>
      </Node>
      <Node style={[{ gridArea: "menu", gap: 8 }, wide ? bottom : { ...column, justifySelf: "end" }]}>
        <Shortcut action="pause" hotkeys={["Escape", "pad:start"]} call="pause">
          Pause
        </Shortcut>
        <Shortcut action="bag" hotkeys={["i", "pad:north"]} call="openBag">
          Bag
        </Shortcut>
      </Node>
      <Node style={[bottom, { gridArea: "skills", justifySelf: "end", gap: 14, padding: wide ? 0 : 10 }]}>
        <Skill name="dash" />
        <Skill name="sizzle" />
      </Node>
      <Node
        testID="map"
        painter="minimap"
        style={[
          glass,
          { gridArea: "map", borderWidth: 2, borderRadius: "50%", pointerEvents: "none" },
          wide ? [square(168), bottom, { justifySelf: "end" }] : square(88),
        ]}
      />
      <Greeting name={name} style={{ ...bottom, gridArea: "talk", justifySelf: wide ? "center" : "start" }} />
    </Node>
  );
}

/** Nothing here renders while the game runs, but for a new wave, a find or the greeting's end: all the numbers are live. */
export function Hud({ hidden }: { hidden: boolean }) {
  const hero = useResource("hero", 0);
  const name = useResource("settings", undefined, (settings) => settings?.name ?? "");
  return (
    <Node testID="hud" hidden={hidden} style={fullScreen}>
      <EnemyBars />
      <Anchor entity={hero} offset={[0, -8]}>
        <Text style={[lettering, { fontSize: 14, fontWeight: 700, whiteSpace: "nowrap" }]}>{name}</Text>
      </Anchor>
      <Panels hero={hero} name={name} />
      <Banner />
    </Node>
  );
}
