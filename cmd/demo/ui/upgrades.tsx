import { Button, callNative, Image, live, Node, Portal, type Style, Text, useResource } from "koromo";
import { Hint, useGuard } from "./controls";
import { caption, centred, colors, column, headline, square } from "./theme";

const raised: Style = { translate: "0 -12px", borderColor: colors.accent };

const card: Style = {
  ...column,
  alignItems: "center",
  gap: 8,
  width: 232,
  height: 300,
  padding: "26px 20px",
  textAlign: "center",
  border: `2px solid ${colors.border}`,
  borderRadius: 20,
  backgroundImage: "radial-gradient(circle 190px at 50% 80px, #1f6088, #0b2238)",
  cursor: "pointer",
  transition: "translate spring(400 22), borderColor 120ms",
  hover: raised,
  focusVisible: { ...raised, outline: "none" },
};

export function Upgrades() {
  const guard = useGuard();
  const offers = useResource("offers") ?? [];
  return (
    <Portal testID="upgrades" focusScope style={[column, centred, { backgroundColor: colors.backdrop }]}>
      <Text style={[headline, { fontSize: 52, color: colors.accent }]}>Level {live("level").text()}</Text>
      <Text style={{ color: "#c4deec" }}>Add something to the recipe</Text>
      <Node style={{ gap: 22, margin: "36px 0 24px" }}>
        {offers.map((offer, index) => (
          <Button
            key={offer.id}
            testID={`offer-${index}`}
            variant="plain"
            autoFocus={index === 0}
            onClick={guard(() => callNative("choose", offer.id))}
            style={[card, { enter: { style: { scale: 0.7 }, duration: 220 + 90 * index, easing: "ease-out" } }]}
          >
            <Image src={offer.id} style={[square(108), { marginBottom: 10 }]} />
            <Text style={{ fontSize: 25, fontWeight: 700 }}>{offer.name}</Text>
            <Text style={{ flexGrow: 1, fontSize: 17, color: "#c4deec" }}>{offer.effect}</Text>
            <Text style={[caption, { color: colors.accent }]}>{offer.rank > 1 ? `Rank ${offer.rank}` : "New"}</Text>
          </Button>
        ))}
      </Node>
      <Hint action="confirm">Choose</Hint>
    </Portal>
  );
}
