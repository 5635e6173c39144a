// tsc fails on a line that it refuses, and on an expected error that does not come.
import {
  callNative,
  createTheme,
  live,
  Node,
  Select,
  Slider,
  Text,
  useBridgeState,
  useGameEvent,
  useQuery,
  useQueryEntities,
  useQueryRow,
  useResource,
  useTheme,
} from "koromo";
import { Sword } from "lucide-react";
import Markdown from "react-markdown";

type Same<A, B> = (<T>() => T extends A ? 1 : 2) extends <T>() => T extends B ? 1 : 2 ? true : false;
declare function is<Want>(): <Got>(got: Got, ...mismatch: Same<Got, Want> extends true ? [] : [never]) => void;

export function Stores() {
  is<boolean | undefined>()(useResource("paused"));
  is<boolean>()(useResource("paused", false));
  is<number | undefined>()(useResource("player", null, (player) => player?.hp));
  is<number | undefined>()(useQuery("enemies")[0]?.hp);
  is<number>()(useQuery("enemies", [], (rows) => rows.length));
  is<number | undefined>()(useQueryRow("enemies", 1)?.hp);
  is<number | undefined>()(useBridgeState("enemies")?.length);
  // @ts-expect-error: no such store
  useResource("playre");
  // @ts-expect-error: no such store
  useBridgeState("playre");
  // @ts-expect-error: no such field
  useResource("player")?.health;
  // @ts-expect-error: the initial value has another type
  useResource("paused", 0);
  // @ts-expect-error: it is not a query
  useQuery("player");
  // @ts-expect-error: no such query
  useQueryEntities("foes");
  // @ts-expect-error: no such field
  useQueryRow("enemies", 1)?.health;

  useGameEvent("hit", ({ damage }) => is<number>()(damage));
  // @ts-expect-error: no such event
  useGameEvent("miss", () => {});
}

is<Promise<{ gold: number }>>()(callNative("buy", { item: "sword" }));
callNative("quit");
callNative("pause");
// @ts-expect-error: no such call
callNative("sell", { item: "sword" });
// @ts-expect-error: the arguments are missing
callNative("buy");
// @ts-expect-error: an argument has another type
callNative("buy", { item: 1 });
// @ts-expect-error: it takes none
callNative("quit", 1);

live("title").text();
// @ts-expect-error: no such value
live("scroe");
// @ts-expect-error: it needs an entity
live("Health.Current");
// @ts-expect-error: it takes no entity
live("score", 1);

export const elements = (
  <Node
    components={["Glow"]}
    painter="minimap"
    style={{ width: live("Health.Current", 1).map([0, 9], ["0%", "100%"]) }}
  >
    <Select options={["low", "high"] as const} onChange={(value) => is<"low" | "high">()(value)} />
    {/* @ts-expect-error: no such bundle */}
    <Node components={["Gloww"]} />
    {/* @ts-expect-error: no such painter */}
    <Node painter="map" />
    {/* @ts-expect-error: no such style key */}
    <Node style={{ widht: 1 }} />
    {/* @ts-expect-error: the outputs do not suit the key */}
    <Node style={{ width: live("score").map([0, 1], ["red", "blue"]) }} />
    {/* @ts-expect-error: a slider holds a number */}
    <Slider value="3" />
    {/* @ts-expect-error: there is no HTML */}
    <div>Hello</div>
    {/* @ts-expect-error: there is no HTML */}
    <span />
    <svg viewBox="0 0 8 8" aria-hidden="true">
      <path d="M0 0h8" />
    </svg>
  </Node>
);

createTheme({
  game: { rarity: { common: "gray", epic: "purple" } },
  button: { root: ({ game }) => ({ borderColor: game.rarity.epic }) },
});
// @ts-expect-error: the game's tokens are missing
createTheme({ radius: 2 });
// @ts-expect-error: a token is missing
createTheme({ game: { rarity: { common: "gray" } } });

export function Themed() {
  is<string>()(useTheme().game.rarity.epic);
  // @ts-expect-error: no such token
  useTheme().game.rarity.rare;
}

// Libraries whose types mention HTML still pass.
export const libraries = (
  <Node>
    <Markdown components={{ p: ({ children }) => <Text>{children}</Text> }}>Hello</Markdown>
    <Sword size={16} />
  </Node>
);
