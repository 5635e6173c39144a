// The samples of docs/bundling.md and docs/languages.md, for tsc to check.
import { Text } from "koromo";

export async function loadWords(lang: string): Promise<Record<string, string>> {
  if (import.meta.env.DEV) console.log("loading", lang);
  return (await import(`./loc/${lang}.json`)).default;
}

export const Price = () => <Text>{(500).toLocaleString("ja", { style: "currency", currency: "JPY" })}</Text>;
