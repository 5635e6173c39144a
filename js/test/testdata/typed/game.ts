// The shape of the file that Go generates.
import type { Entity } from "koromo";

declare module "koromo" {
  interface GameTokens {
    rarity: { common: string; epic: string };
  }

  interface Game {
    stores: { player: { name: string; hp: number }; paused: boolean };
    queries: { enemies: { entity: Entity; hp: number } };
    calls: {
      buy: { args: { item: string }; result: { gold: number } };
      quit: { args: undefined; result: null };
      pause: { args: null; result: null };
    };
    events: { hit: { damage: number } };
    live: { score: number; title: string };
    entityLive: { "Health.Current": number };
    bundles: "Glow" | "Shake";
    painters: "minimap";
  }
}
