import { announce, Node, Slider, useNarrationWords, useSafeArea } from "koromo";

export function Volume() {
  return <Slider label="Volume" defaultValue={60} step={10} />;
}

export function saved() {
  announce("The game has been saved");
}

export function useGerman() {
  useNarrationWords({ language: "de", roles: { slider: "Regler" }, percent: "{value} Prozent" });
}

export function Hud() {
  const safe = useSafeArea();
  return <Node style={{ position: "absolute", ...safe }} />;
}
