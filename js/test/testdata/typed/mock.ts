import type { Mock } from "koromo/preview";
import { memo } from "react";

const Shop = memo((_: { title: string; columns?: number }) => null);

export const right = {
  props: { title: "Shop" },
  stores: { player: { name: "Ebi", hp: 3 } },
  queries: { enemies: [{ entity: 1, hp: 2 }] },
  live: { score: 1, title: "a" },
  entityLive: { "Health.Current": { 1: 0.5 } },
  calls: {
    buy: async ({ item }, game) => ({ gold: item.length + game.get("player").hp }),
    pause: (_, game) => game.set("paused", true),
  },
  start(game) {
    game.emit("hit", { damage: 1 });
    game.setLive("Health.Current", 1, 1);
    // @ts-expect-error: it needs an entity
    game.setLive("Health.Current", 1);
    // @ts-expect-error: the store has another type
    game.set("paused", 1);
  },
  states: { wide: { props: { columns: 4 } } },
} satisfies Mock<typeof Shop>;

export const wrong: Mock<typeof Shop>[] = [
  // @ts-expect-error: the props are missing
  {},
  // @ts-expect-error: no such store
  { props: { title: "" }, stores: { playre: null } },
  // @ts-expect-error: a row has another shape
  { props: { title: "" }, queries: { enemies: [{ hp: 2 }] } },
  // @ts-expect-error: the result has another shape
  { props: { title: "" }, calls: { buy: () => 1 } },
  // @ts-expect-error: the live value is a number
  { props: { title: "" }, states: { a: { live: { score: "1" } } } },
  // @ts-expect-error: no such prop
  { props: { title: "" }, states: { a: { props: { colums: 1 } } } },
];

export const withNoComponent = { stores: { paused: true } } satisfies Mock;
