import type { Mock } from "koromo/preview";
import { overField } from "./backdrop";
import type { Chat } from "./chat";

export default {
  wrap: overField,
  calls: { say: (text, game) => game.emit("chat", { from: "You", text }) },
  start: (game) => {
    game.emit("chat", { from: "Ranger", text: "Is anyone near the mill?" });
    game.emit("chat", { from: "Witch", text: "On my way." });
    game.emit("chat", { from: "Knight", text: "The bridge is down, so take the ford to the north." });
    game.emit("chat", { from: "Ranger", text: "Wolves! Bring torches." });
  },
} satisfies Mock<typeof Chat>;
