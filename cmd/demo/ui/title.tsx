import { Button, type ButtonProps, callNative, Image, Node, type Style, Text, useResource, useSafeArea } from "koromo";
import { useState } from "react";
import { Hint } from "./controls";
import { Settings } from "./settings";
import { caption, colors, column, fullScreen, headline, useShape } from "./theme";

const page: Style = {
  ...fullScreen,
  ...column,
  justifyContent: "center",
};

const pages = {
  wide: {
    right: "auto",
    width: 760,
    alignItems: "flex-start",
    paddingLeft: 88,
    backgroundImage: "linear-gradient(to right, #020a18e8, #020a18b0 45%, #020a1800)",
  },
  upright: { alignItems: "center", backgroundColor: "#020a1898" },
  sideways: { flexDirection: "row", alignItems: "center", gap: 40, paddingBottom: 24, backgroundColor: "#020a1898" },
} satisfies Record<string, Style>;

const logo: Style = {
  ...headline,
  lineHeight: 0.9,
  textOutline: "4px #071526",
  textShadow: "0 9px #071526",
};

const mascot: Style = {
  position: "absolute",
  width: "1.3em",
  height: "1.3em",
  left: "2.17em",
  top: "0.67em",
  animation: {
    keyframes: { from: { rotate: -14, translate: "0 3px" }, to: { rotate: -4, translate: "0 -3px" } },
    duration: 1400,
    easing: "ease-in-out",
    direction: "alternate",
    iterations: "infinite",
  },
};

const entry: Style = {
  justifyContent: "flex-start",
  transition: "translate spring(400 24), boxShadow 120ms",
  hover: { translate: 10 },
  focusVisible: { translate: 10, outline: `2px solid ${colors.focus}`, outlineOffset: 2 },
};

const hints: Style = { position: "absolute", left: 0, right: 0, flexWrap: "wrap", gap: "6px 20px" };

/** The game finds these by their bundle, and blows bubbles from the one that is chosen. */
function Entry(props: ButtonProps) {
  return <Button variant="secondary" components={["Fizz"]} style={entry} {...props} />;
}

export function Title() {
  const [settingsOpen, setSettingsOpen] = useState(false);
  const name = useResource("settings", undefined, (settings) => settings?.name.trim());
  const best = useResource("best", 0);
  const shape = useShape();
  const safe = useSafeArea();
  const wide = shape === "wide";
  const width = wide ? 290 : 260;
  return (
    <Node testID="title" focusScope style={[page, pages[shape]]}>
      <Node style={[column, !wide && { width }]}>
        <Node style={[column, { fontSize: wide ? 104 : 76 }]}>
          <Text style={logo}>DEEP</Text>
          <Text style={[logo, { color: colors.accent }]}>FRY</Text>
          <Image src="shrimp" style={mascot} />
        </Node>
        <Text
          style={{ margin: "22px 0 26px", color: "#c4deec" }}
        >{`The whole sea wants a bite of ${name || "you"}.`}</Text>
      </Node>
      <Node style={[column, { width, gap: 10 }]}>
        <Entry testID="play" variant="primary" autoFocus onClick={() => callNative("start")}>
          Dive in
        </Entry>
        <Entry testID="open-settings" onClick={() => setSettingsOpen(true)}>
          Settings
        </Entry>
        <Entry testID="quit" onClick={() => callNative("quit")}>
          Quit
        </Entry>
        <Text style={[caption, { marginTop: 12 }, wide && { whiteSpace: "nowrap" }]}>
          {best > 0 ? `Best score ${best}` : "A Go game with a React UI, made with koromo"}
        </Text>
      </Node>
      <Node
        style={[hints, { bottom: safe.bottom + (wide ? 26 : 12) }, wide ? { left: 88 } : { justifyContent: "center" }]}
      >
        <Hint action="swim">Swim</Hint>
        <Hint action="dash">Dash</Hint>
        <Hint action="sizzle">Sizzle</Hint>
        <Hint action="bag">Bag</Hint>
      </Node>
      {settingsOpen && <Settings onClose={() => setSettingsOpen(false)} />}
    </Node>
  );
}
