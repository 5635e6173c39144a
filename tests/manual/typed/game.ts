// The sample of docs/components.md, for tsc to check.
import "koromo";

declare module "koromo" {
  interface Game {
    stores: { player: { name: string; hp: number } };
    queries: { enemies: { entity: number; hp: number } };
    calls: { buy: { args: { item: string }; result: number } };
    events: { hit: { damage: number } };
    live: { clock: number };
    entityLive: { "Health.Fraction": number };
    bundles: "Glow";
    painters: "minimap";
  }
}
