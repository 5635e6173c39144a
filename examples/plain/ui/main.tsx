import { Button, callNative, createApp, Node, type Style, Text, useResource } from "koromo";

const panel: Style = {
  alignItems: "center",
  gap: 16,
  padding: "10px 16px",
  borderRadius: 12,
  backgroundColor: "#1a2032e0",
};

function Hud() {
  const player = useResource("player", { apples: 0, boots: false });
  return (
    <Node style={{ flexGrow: 1, alignItems: "flex-start", justifyContent: "space-between", padding: 16 }}>
      <Node style={panel}>
        <Text style={{ fontSize: 28, fontWeight: 700 }}>Apples: {player.apples}</Text>
        <Text style={{ fontSize: 15, color: "#b8c2da" }}>Walk with the arrows, or hold the mouse</Text>
      </Node>
      <Node style={panel}>
        {player.boots ? (
          <Text>Twice as fast</Text>
        ) : (
          <Button testID="buy" focusable={false} disabled={player.apples < 3} onClick={() => callNative("buyBoots")}>
            Buy boots for 3 apples
          </Button>
        )}
      </Node>
    </Node>
  );
}

export default createApp(<Hud />);
