// A controlled field of many lines. The game gives its first text.
import { createApp, TextInput, useGameEvent } from "koromo";
import { useState } from "react";

function Notes() {
  const [text, setText] = useState("");
  useGameEvent("text", (given) => setText(given as string));
  return <TextInput multiline autoFocus style={{ width: 600, height: 400 }} value={text} onChange={setText} />;
}

export default createApp(<Notes />);
