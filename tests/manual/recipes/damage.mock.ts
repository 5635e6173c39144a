import type { Mock } from "koromo/preview";
import { overField } from "./backdrop";
import type { DamageNumbers } from "./damage";

export default {
  wrap: overField,
  start: (game) => {
    let id = 0;
    const timer = setInterval(() => {
      id++;
      game.emit("hit", { id, x: 70 + ((id * 70) % 240), y: 110, damage: 7 + ((id * 13) % 40) });
    }, 200);
    return () => clearInterval(timer);
  },
} satisfies Mock<typeof DamageNumbers>;
