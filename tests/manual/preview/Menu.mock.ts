import type { Mock } from "koromo/preview";
import type { Menu } from "./Menu";

export default {
  stores: { coins: 3 },
  calls: {
    addCoin: (_, game) => game.set("coins", game.get("coins") + 1),
    quit: () => console.log("The game would quit"),
  },
  states: {
    usual: {},
    broke: { stores: { coins: 0 } },
    rich: { stores: { coins: 1_000_000 } },
  },
} satisfies Mock<typeof Menu>;
