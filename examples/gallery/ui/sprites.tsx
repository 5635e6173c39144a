import { Image, Node, ProgressBar, type Style, Text, usePreload } from "koromo";
import { useState } from "react";
import { Card } from "./card";
import pointer from "./pointer.svg";

const FILL: Style = { width: "100%", height: "100%" };
const SPRITE: Style = { ...FILL, objectFit: "contain", imageRendering: "pixelated" };

export function Sprites() {
  return (
    <>
      <Card name="an Aseprite tag">
        <Image src="coin.json#spin" style={SPRITE} />
      </Card>
      <Card name="a click plays it once">
        <Flip />
      </Card>
      <Card name="a GIF">
        <Image src="ripple.gif" style={SPRITE} />
      </Card>
      <Card name="turned in an atlas">
        <Image src="pack.atlas#up" style={SPRITE} />
      </Card>
      <Card name="imported, as a cursor">
        <Node testID="cursor" style={[FILL, { backgroundColor: "#232b45", cursor: `url(${pointer}) 2 2, pointer` }]}>
          <Image src={pointer} style={{ width: 48, margin: "auto" }} />
        </Node>
      </Card>
      <Card name="preloaded">
        <Shop />
      </Card>
      <Card name="onError">
        <Portrait />
      </Card>
    </>
  );
}

function Flip() {
  const [flips, setFlips] = useState(false);
  return (
    <Image
      src={flips ? "coin.json#spin&repeat=2" : "sheet.json#coin"}
      onClick={() => setFlips(true)}
      onAnimationEnd={() => setFlips(false)}
      style={SPRITE}
    />
  );
}

function Shop() {
  const art = usePreload(["panel.png", "sheet.json#gem", "coin.json#spin"]);
  if (!art.done) return <ProgressBar value={art.fraction} />;
  return <Text style={{ margin: "auto" }}>{art.loaded} are ready</Text>;
}

function Portrait() {
  const [missing, setMissing] = useState(false);
  return <Image src={missing ? "sheet.json#gem" : "hero.png"} onError={() => setMissing(true)} style={SPRITE} />;
}
