import { Button, callNative, createApp, Modal, Node, type PadButton, Prompt, Select, Text, useResource } from "koromo";
import { useEffect, useState } from "react";
import type { Binding } from "./game.gen";
import { i18n, languages } from "./words";

/** Every button of a pad can be bound, so waiting is how its player cancels. */
const PATIENCE = 5000;

function Rebind({ binding, prompt, autoFocus }: { binding: Binding; prompt: string; autoFocus: boolean }) {
  const [waiting, setWaiting] = useState(false);
  useEffect(() => {
    if (!waiting) return;
    const timer = setTimeout(() => setWaiting(false), PATIENCE);
    return () => clearTimeout(timer);
  }, [waiting]);

  const finish = (change: Partial<Binding>) => {
    setWaiting(false);
    return callNative("bind", { ...binding, ...change });
  };
  return (
    <Button
      variant="secondary"
      autoFocus={autoFocus}
      style={{ width: 260 }}
      onClick={() => setWaiting(true)}
      onBlur={() => setWaiting(false)}
      capturesKeys={waiting}
      onKeyDown={({ code, repeat }) => waiting && !repeat && finish(code === "Escape" ? {} : { key: code })}
      onPadDown={({ button, repeat }) => waiting && !repeat && finish({ pad: button })}
    >
      {waiting ? (
        prompt
      ) : (
        <>
          <Prompt code={binding.key} />
          <Prompt button={binding.pad as PadButton} />
        </>
      )}
    </Button>
  );
}

function Controls() {
  const [language, setLanguage] = useState("en");
  const t = i18n.getFixedT(language);
  return (
    <Modal title={t("title")} style={{ width: 440, direction: i18n.dir(language) }}>
      {useResource("bindings", []).map((binding, index) => (
        <Node key={binding.action} style={{ alignItems: "center", justifyContent: "space-between" }}>
          <Text>{t(binding.action)}</Text>
          <Rebind binding={binding} prompt={t("press")} autoFocus={index === 0} />
        </Node>
      ))}
      <Select options={languages} value={language} onChange={setLanguage} />
    </Modal>
  );
}
export default createApp(<Controls />);
