import { Image, type Style, Text } from "koromo";
import { useState } from "react";
import { Card, Cards } from "./card";

const PROSE = "The ferryman takes two coins, and asks no questions about the crate that hums in the dark.";

const plain: Record<string, [text: string, style?: Style]> = {
  justified: [PROSE, { textAlign: "justify" }],
  "centred, with a tall line": [PROSE, { textAlign: "center", lineHeight: 1.7, fontSize: 16 }],
  "numberOfLines: 2": [PROSE, { numberOfLines: 2 }],
  "spacing and case": ["Chapter four", { letterSpacing: 6, textTransform: "uppercase", fontSize: 28 }],
  "outline and shadow": [
    "CRITICAL!",
    { fontSize: 46, fontWeight: "bold", color: "gold", textOutline: "3px #7a1010", textShadow: "0 6px 8px #f33" },
  ],
  "Japanese line breaking": ["今日は晴れ、明日は雨。「勇者よ、よく来た！」と王様は言った。"],
  "right to left, with a number": ["وجدت 25 قطعة ذهبية في صندوق Dragon القديم. שלום עולם!"],
  "shaping and emoji": ["नमस्ते, क्षत्रिय! 🍤🐉🛡️ 👩‍👩‍👧 🇯🇵 Привет", { fontSize: 24 }],
};

export function Texts() {
  const [read, setRead] = useState(false);
  const link: Style = {
    color: read ? "#b48cff" : "#6aa9ff",
    cursor: "pointer",
    hover: { textDecoration: "underline" },
  };
  return (
    <Cards width={290}>
      <Card name="spans">
        <Text>
          <Text style={{ fontWeight: "bold", color: "#f6b042" }}>Bold</Text>,{" "}
          <Text style={{ fontStyle: "italic" }}>italic</Text>, <Text style={{ fontSize: 30 }}>large</Text>,{" "}
          <Text style={{ fontFamily: "monospace", backgroundColor: "#2a3350" }}>mono</Text>,{" "}
          <Text style={{ textDecoration: "line-through" }}>sold</Text> and{" "}
          <Text style={link} onClick={() => setRead(!read)}>
            a link
          </Text>
          .
        </Text>
      </Card>
      <Card name="inline images">
        <Text>
          Press <Image src="sheet.json#gem" style={{ height: 22 }} /> to trade for 30{" "}
          <Image src="sheet.json#coin" style={{ height: 22 }} /> at any shop.
        </Text>
      </Card>
      {Object.entries(plain).map(([name, [text, style]]) => (
        <Card key={name} name={name}>
          <Text style={[{ flexGrow: 1 }, style]}>{text}</Text>
        </Card>
      ))}
    </Cards>
  );
}
