import { Button, callNative, Image, live, Node, Portal, type Style, Text, useResource } from "koromo";
import { Hint, useGuard } from "./controls";
import { caption, centred, colors, column, frosted, headline, square, useShape } from "./theme";

const raised: Style = { translate: "0 -6px", borderColor: colors.accent };

const card: Style = {
  alignItems: "center",
  gap: 12,
  border: `2px solid ${colors.border}`,
  borderRadius: 20,
  backgroundImage: "radial-gradient(circle 190px at 50% 30%, #1f6088, #0b2238)",
  cursor: "pointer",
  transition: "translate spring(400 22), borderColor 120ms",
  hover: raised,
  focusVisible: { ...raised, outline: "none" },
};

const cards = {
  wide: { ...column, width: 232, height: 300, padding: "26px 20px", textAlign: "center" },
  sideways: { ...column, width: 200, minWidth: 0, flexShrink: 1, gap: 4, padding: 10, textAlign: "center" },
  upright: { minHeight: 112, padding: 14, textAlign: "left" },
} satisfies Record<string, Style>;

export function Upgrades() {
  const guard = useGuard();
  const offers = useResource("offers") ?? [];
  const shape = useShape();
  const wide = shape === "wide";
  return (
    <Portal testID="upgrades" focusScope style={[column, centred, frosted, { padding: 12 }]}>
      <Text style={[headline, { fontSize: wide ? 52 : 32, color: colors.accent }]}>Level {live("level").text()}</Text>
      <Text style={{ color: "#c4deec" }}>Add something to the recipe</Text>
      <Node
        style={[
          { maxWidth: "100%" },
          wide ? { gap: 22, margin: "36px 0 24px" } : { gap: 12, margin: "14px 0 8px" },
          shape === "upright" && [column, { width: 360 }],
        ]}
      >
        {offers.map((offer, index) => (
          <Button
            key={offer.id}
            testID={`offer-${index}`}
            variant="plain"
            sound="upgrade"
            autoFocus={index === 0}
            onClick={guard(() => callNative("choose", offer.id))}
            style={[
              card,
              cards[shape],
              { enter: { style: { scale: 0.7 }, duration: 220 + 90 * index, easing: "ease-out" } },
            ]}
          >
            <Image src={offer.id} style={square(wide ? 108 : 64)} />
            <Node style={[column, { flexGrow: 1, flexShrink: 1, gap: wide ? 8 : 4 }]}>
              <Text style={{ fontSize: wide ? 25 : 19, fontWeight: 700 }}>{offer.name}</Text>
              <Text style={{ flexGrow: 1, fontSize: wide ? 17 : 15, color: "#c4deec" }}>{offer.effect}</Text>
              <Text style={[caption, { color: colors.accent }]}>
                {offer.rank > 0 ? `Rank ${offer.rank + 1}` : "New"}
              </Text>
            </Node>
          </Button>
        ))}
      </Node>
      <Hint action="confirm">Choose</Hint>
    </Portal>
  );
}
