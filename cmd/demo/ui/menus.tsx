import { Button, callNative, Image, live, Modal, Node, Text, useResource } from "koromo";
import { type ReactNode, useState } from "react";
import { useGuard } from "./controls";
import { Settings } from "./settings";
import { caption, centred, colors, column, headline, square } from "./theme";

const resume = () => callNative("resume");
const showTitle = () => callNative("showTitle");

function Figure({ label, children }: { label: string; children: ReactNode }) {
  return (
    <Node style={[column, centred, { flex: 1, gap: 2, padding: 12, borderRadius: 10, backgroundColor: colors.well }]}>
      <Text style={{ fontSize: 24, fontWeight: 700 }}>{children}</Text>
      <Text style={caption}>{label}</Text>
    </Node>
  );
}

function Figures() {
  return (
    <Node style={{ gap: 8 }}>
      <Figure label="Time">{live("clock").text({ style: "time" })}</Figure>
      <Figure label="Wave">{live("wave").text()}</Figure>
      <Figure label="Fried">{live("beaten").text({ group: "," })}</Figure>
    </Node>
  );
}

export function Pause() {
  const [settingsOpen, setSettingsOpen] = useState(false);
  return (
    <>
      <Modal
        testID="paused"
        title="Paused"
        onClose={resume}
        hotkeys={["pad:start"]}
        onHotkey={resume}
        style={{ width: 400 }}
        titleStyle={{ textAlign: "center" }}
      >
        <Figures />
        <Node style={[column, { gap: 10 }]}>
          <Button testID="resume" autoFocus onClick={resume}>
            Resume
          </Button>
          <Button testID="open-settings" variant="secondary" onClick={() => setSettingsOpen(true)}>
            Settings
          </Button>
          <Button testID="leave" variant="secondary" onClick={showTitle}>
            Give up
          </Button>
        </Node>
      </Modal>
      {settingsOpen && <Settings onClose={() => setSettingsOpen(false)} />}
    </>
  );
}

export function GameOver() {
  const guard = useGuard();
  const best = useResource("best", 0);
  const newRecord = useResource("newRecord", false);
  return (
    <Modal testID="over" style={{ width: 440 }} backdropStyle={{ backgroundColor: "#22040cb8" }}>
      <Node style={[column, centred]}>
        <Image src="shrimp" style={[square(104), { rotate: 170, marginTop: -6 }]} />
        <Text style={[headline, { fontSize: 40, marginTop: -10 }]}>You were delicious</Text>
        <Text style={[headline, { fontSize: 56, color: colors.accent }]}>{live("score").text({ group: "," })}</Text>
        <Text style={caption}>{newRecord ? "A new best score" : `Best score ${best}`}</Text>
      </Node>
      <Figures />
      <Node style={{ gap: 10 }}>
        <Button testID="again" autoFocus onClick={guard(() => callNative("start"))} style={{ flex: 1 }}>
          Dive again
        </Button>
        <Button testID="leave" variant="secondary" onClick={guard(showTitle)} style={{ flex: 1 }}>
          Main menu
        </Button>
      </Node>
    </Modal>
  );
}
