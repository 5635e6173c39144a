import i18next from "i18next";
import { atom, useAtom, useAtomValue } from "jotai";
import { Button, createApp, Node, Text } from "koromo";
import { Suspense, useSyncExternalStore } from "react";
import { create } from "zustand";
import { devtools, persist } from "zustand/middleware";

const useCoins = create<{ coins: number; add(): void }>()(
  devtools(persist((set) => ({ coins: 1, add: () => set(({ coins }) => ({ coins: coins * 2 + 1 })) }), { name: "c" })),
);

const level = atom(1);
const rank = atom(async (get, { signal }) => {
  const wanted = get(level);
  await new Promise((resolve) => setTimeout(resolve, 50));
  console.log(`level ${wanted}`, signal.aborted ? "aborted" : "loaded");
  return `rank ${wanted}`;
});

await i18next.init({
  lng: "en",
  resources: {
    en: { translation: { coins_one: "{{count}} coin", coins_other: "{{count}} coins", score: "{{n, number}}" } },
    pl: {
      translation: {
        coins_one: "{{count}} moneta",
        coins_few: "{{count}} monety",
        coins_many: "{{count}} monet",
        score: "{{n, number}}",
      },
    },
  },
});

function subscribe(listener: () => void) {
  i18next.on("languageChanged", listener);
  return () => i18next.off("languageChanged", listener);
}

function Rank() {
  return <Text>{useAtomValue(rank)}</Text>;
}

function App() {
  const { coins, add } = useCoins();
  const [, setLevel] = useAtom(level);
  useSyncExternalStore(subscribe, () => i18next.language);
  return (
    <Node>
      <Button testID="coins" onClick={add} />
      <Button testID="level" onClick={() => setLevel((n) => n + 1)} />
      <Button testID="polish" onClick={() => i18next.changeLanguage("pl")} />
      <Text>{i18next.t("coins", { count: coins })}</Text>
      <Text>{i18next.t("score", { n: 12345.5 })}</Text>
      <Suspense>
        <Rank />
      </Suspense>
    </Node>
  );
}

export default createApp(<App />);
