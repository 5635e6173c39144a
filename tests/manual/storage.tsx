// The sample of docs/storage.md, for tsc to check.
import { Slider } from "koromo";
import { create } from "zustand";
import { persist } from "zustand/middleware";

const useSettings = create(persist(() => ({ volume: 0.5 }), { name: "settings" }));

export function Volume() {
  const { volume } = useSettings();
  return <Slider min={0} max={1} step={0.05} value={volume} onChange={(volume) => useSettings.setState({ volume })} />;
}
