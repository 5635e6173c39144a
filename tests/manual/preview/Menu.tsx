// This stands for the menu and the types of a game that koromo init has made.
import { Text, useResource } from "koromo";

declare module "koromo" {
  interface Game {
    stores: { coins: number };
    calls: { addCoin: { args: undefined; result: null }; quit: { args: undefined; result: null } };
  }
}

export function Menu() {
  return <Text>Coins: {useResource("coins", 0)}</Text>;
}
