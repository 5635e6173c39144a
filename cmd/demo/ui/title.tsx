import { Button, type ButtonProps, callNative, Image, Node, type Style, Text, useResource } from "koromo";
import { useState } from "react";
import { Hint } from "./controls";
import { Settings } from "./settings";
import { caption, colors, column, fullScreen, headline, square } from "./theme";

const page: Style = {
  ...fullScreen,
  ...column,
  right: "auto",
  width: 760,
  justifyContent: "center",
  alignItems: "flex-start",
  paddingLeft: 88,
  backgroundImage: "linear-gradient(to right, #020a18e8, #020a18b0 45%, #020a1800)",
};

const logo: Style = {
  ...headline,
  fontSize: 104,
  lineHeight: 0.9,
  textOutline: "4px #071526",
  textShadow: "0 9px #071526",
};

const mascot: Style = {
  ...square(136),
  position: "absolute",
  left: 226,
  top: 70,
  animation: {
    keyframes: { from: { rotate: -14, translate: "0 3px" }, to: { rotate: -4, translate: "0 -3px" } },
    duration: 1400,
    easing: "ease-in-out",
    direction: "alternate",
    iterations: "infinite",
  },
};

const entry: Style = {
  width: 290,
  justifyContent: "flex-start",
  transition: "translate spring(400 24), boxShadow 120ms",
  hover: { translate: 10 },
  focusVisible: { translate: 10, outline: `2px solid ${colors.focus}`, outlineOffset: 2 },
};

/** The game finds these by their bundle, and blows bubbles from the one that is chosen. */
function Entry(props: ButtonProps) {
  return <Button variant="secondary" components={["Fizz"]} style={entry} {...props} />;
}

export function Title() {
  const [settingsOpen, setSettingsOpen] = useState(false);
  const name = useResource("settings", undefined, (settings) => settings?.name.trim());
  const best = useResource("best", 0);
  return (
    <Node testID="title" focusScope style={page}>
      <Node style={column}>
        <Text style={logo}>DEEP</Text>
        <Text style={[logo, { color: colors.accent }]}>FRY</Text>
        <Image src="shrimp" style={mascot} />
      </Node>
      <Text
        style={{ margin: "22px 0 26px", color: "#c4deec" }}
      >{`The whole sea wants a bite of ${name || "you"}.`}</Text>
      <Node style={[column, { gap: 10 }]}>
        <Entry testID="play" variant="primary" autoFocus onClick={() => callNative("start")}>
          Dive in
        </Entry>
        <Entry testID="open-settings" onClick={() => setSettingsOpen(true)}>
          Settings
        </Entry>
        <Entry testID="quit" onClick={() => callNative("quit")}>
          Quit
        </Entry>
      </Node>
      <Text style={[caption, { marginTop: 22 }]}>
        {best > 0 ? `Best score ${best}` : "A Go game with a React UI, made with koromo"}
      </Text>
      <Node style={{ position: "absolute", left: 88, bottom: 26, gap: 20 }}>
        <Hint action="swim">Swim</Hint>
        <Hint action="dash">Dash</Hint>
        <Hint action="sizzle">Sizzle</Hint>
        <Hint action="bag">Bag</Hint>
      </Node>
      {settingsOpen && <Settings onClose={() => setSettingsOpen(false)} />}
    </Node>
  );
}
