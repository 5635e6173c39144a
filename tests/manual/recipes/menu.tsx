import { Button, Node, Portal } from "koromo";
import { useState } from "react";

export function Colonist({ name, onBanish }: { name: string; onBanish?: () => void }) {
  const [at, setAt] = useState<{ x: number; y: number }>();
  const close = () => setAt(undefined);
  return (
    <Node>
      <Button variant="ghost" contextMenu onContextMenu={(event) => setAt({ x: event.clientX, y: event.clientY })}>
        {name}
      </Button>
      {at && (
        <Portal at={at} focusScope onDismiss={close} onClick={close} style={{ padding: 4, backgroundColor: "#334" }}>
          <Button variant="ghost" onClick={onBanish}>
            Banish
          </Button>
        </Portal>
      )}
    </Node>
  );
}
