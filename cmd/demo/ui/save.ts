import { callNative, useResource } from "koromo";
import { useEffect, useState } from "react";

async function restore() {
  const text = localStorage.getItem("save");
  if (text === null) return;
  await callNative("restore", text).catch((error: Error) => {
    localStorage.setItem("damaged-save", text);
    console.warn(`${error.message}. They are kept as the item "damaged-save".`);
  });
}

/** Gives the game its last save, and from then on stores each change. */
export function useSave() {
  const save = useResource("save");
  const [restored, setRestored] = useState(false);
  useEffect(() => {
    restore().then(() => setRestored(true));
  }, []);
  useEffect(() => {
    if (restored && save) localStorage.setItem("save", JSON.stringify(save));
  }, [restored, save]);
}
