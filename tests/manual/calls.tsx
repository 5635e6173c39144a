// The sample of docs/bridge.md, for tsc to check.
import { callNative, Text } from "koromo";
import { useEffect, useState } from "react";

export function Slot({ slot }: { slot: number }) {
  const [status, setStatus] = useState("Loading");
  useEffect(() => {
    const controller = new AbortController();
    callNative("load", slot, { signal: controller.signal }).then(
      (coins) => setStatus(`Loaded ${coins} coins`),
      (error) => controller.signal.aborted || setStatus(error.message),
    );
    return () => controller.abort();
  }, [slot]);
  return <Text>{status}</Text>;
}
