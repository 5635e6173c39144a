import { Button, live, Node, type Style, Text } from "koromo";
import { type ReactNode, useState } from "react";
import { Card, Cards } from "./card";

const WAVE: Style = {
  color: "#7fd4ff",
  animation: {
    keyframes: [{ translate: "0 3px" }, { translate: "0 -4px" }],
    duration: 450,
    easing: "ease-in-out",
    direction: "alternate",
    iterations: "infinite",
    stagger: 70,
  },
};

const SHAKE: Style = {
  color: "#ff7a6b",
  fontWeight: 700,
  animation: {
    keyframes: [
      { translate: "1px -1px", rotate: 5 },
      { translate: "-1px 2px", rotate: -6 },
      { translate: "0 -2px", rotate: 0 },
      { translate: "1px -1px", rotate: 5 },
    ],
    duration: 200,
    iterations: "infinite",
    stagger: -73,
  },
};

const RAINBOW: Style = {
  animation: {
    keyframes: [{ color: "#ffd75e" }, { color: "#7dff9b" }, { color: "#c79bff" }, { color: "#ffd75e" }],
    duration: 1500,
    iterations: "infinite",
    stagger: -150,
  },
};

const FADE: Style = {
  animation: {
    keyframes: [{ opacity: 0.1, scale: 0.5 }, {}],
    duration: 900,
    direction: "alternate",
    iterations: "infinite",
    stagger: -90,
  },
};

const STAMP: Style = { color: "gold", rotate: -6, transition: "scale 120ms", hover: { scale: 1.25 } };

const TYPEWRITER: Style = { animation: { name: "typing", keyframes: { from: { textReveal: 0 } }, duration: 3000 } };

function KeyCap({ children }: { children: ReactNode }) {
  return (
    <Node style={{ paddingInline: 8, borderRadius: 5, backgroundColor: "#e8ecf6", boxShadow: "0 3px #7c86a3" }}>
      <Text style={{ fontSize: 17, fontWeight: 700, color: "#161b2b", textShadow: "none" }}>{children}</Text>
    </Node>
  );
}

function Coin() {
  return (
    <svg width="22" height="22" viewBox="0 0 22 22" role="img" aria-label="coins">
      <circle cx="11" cy="11" r="10" fill="#ffd75e" />
      <circle cx="11" cy="11" r="6" fill="none" stroke="#b5831a" strokeWidth="2" />
    </svg>
  );
}

function DialogueBox() {
  const [take, setTake] = useState(0);
  return (
    <Node
      style={{ flexDirection: "column", gap: 8, width: 816, padding: 20, borderRadius: 12, backgroundColor: "#1d2440" }}
    >
      <Text numberOfLines={1} style={{ width: 300, fontSize: 26, minFontSize: 12, color: "#ffd75e" }}>
        Maribel, Keeper of the Tide Gate
      </Text>
      <Text
        key={take}
        testID="speech"
        selectable
        style={[{ fontSize: 24, lineHeight: 1.6, textShadow: "0 2px" }, TYPEWRITER]}
      >
        The <Text style={WAVE}>tide is rising</Text>, and <Text style={SHAKE}>something big</Text> swims under it. Take
        the <Text style={RAINBOW}>prism lantern</Text> for 30 <Coin />, <Text style={STAMP}>half price</Text>, and press{" "}
        <KeyCap>E</KeyCap> when <Text style={FADE}>the whispers</Text> start. Shall I{" "}
        <Button testID="again" onClick={() => setTake(take + 1)} style={{ paddingBlock: 0, textShadow: "none" }}>
          say it again
        </Button>
        ?
      </Text>
    </Node>
  );
}

export function Dialogue() {
  return (
    <Node style={{ flexDirection: "column", gap: 16, flexGrow: 1 }}>
      <DialogueBox />
      <Cards>
        <Card name="textReveal">
          <Text style={{ textReveal: live("charge").map([0, 1], ["0%", "100%"]), textDecoration: "underline" }}>
            The game decides how much of this line shows.
          </Text>
        </Card>
        <Card name="minFontSize" style={{ flexDirection: "column" }}>
          {["Play", "Einstellungen", "Spielstand überschreiben"].map((label) => (
            <Text key={label} numberOfLines={1} style={{ fontSize: 32, minFontSize: 10 }}>
              {label}
            </Text>
          ))}
        </Card>
        <Card name="selectable">
          <Text selectable style={{ cursor: "text" }}>
            Copy the seed <Text style={{ fontFamily: "Go Mono", color: "gold" }}>K7Q2X9</Text> to share this world.
          </Text>
        </Card>
      </Cards>
    </Node>
  );
}
