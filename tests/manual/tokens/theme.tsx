import { createTheme, Text, useTheme } from "koromo";

declare module "koromo" {
  interface GameTokens {
    rarity: { common: string; epic: string };
  }
}

export const theme = createTheme({ game: { rarity: { common: "#9aa4bd", epic: "#b45cff" } } });

export function EpicName({ name }: { name: string }) {
  return <Text style={{ color: useTheme().game.rarity.epic }}>{name}</Text>;
}
