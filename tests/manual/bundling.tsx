// The samples of docs/bundling.md and docs/languages.md, for tsc to check.
import { Image, Node, Text } from "koromo";

export async function loadWords(lang: string): Promise<Record<string, string>> {
  if (import.meta.env.DEV) console.log("loading", lang);
  return (await import(`./loc/${lang}.json`)).default;
}

export const Price = () => <Text>{(500).toLocaleString("ja", { style: "currency", currency: "JPY" })}</Text>;

interface Item {
  icon: string;
  label: string;
  price: number;
}

const styles = { row: { gap: 8 }, label: { flexGrow: 1 } };

export function Row({ item }: { item: Item }) {
  return (
    <Node style={styles.row}>
      <Image src={item.icon} />
      <Text style={styles.label}>{item.label}</Text>
      <Text>{item.price} gold</Text>
    </Node>
  );
}
