import { Button, callNative, Image, live, Modal, Node, Text, useResource } from "koromo";
import { type ReactNode, useState } from "react";
import { useGuard } from "./controls";
import { Settings } from "./settings";
import { caption, centred, colors, column, frosted, headline, square, useShape } from "./theme";
import { SkillTree } from "./tree";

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
  const [page, setPage] = useState<"settings" | "tree">();
  const closePage = () => setPage(undefined);
  const columns = useShape() === "sideways" ? "1fr 1fr" : "1fr";
  return (
    <>
      <Modal
        testID="paused"
        title="Paused"
        onClose={resume}
        hotkeys={["pad:start"]}
        onHotkey={resume}
        style={{ width: 400, opacity: page ? 0 : 1 }}
        backdropStyle={frosted}
        titleStyle={{ textAlign: "center" }}
      >
        <Figures />
        <Node style={{ display: "grid", gridTemplateColumns: columns, gap: 10 }}>
          <Button testID="resume" autoFocus onClick={resume}>
            Resume
          </Button>
          <Button testID="open-settings" variant="secondary" onClick={() => setPage("settings")}>
            Settings
          </Button>
          <Button testID="open-tree" variant="secondary" onClick={() => setPage("tree")}>
            Skill tree
          </Button>
          <Button testID="leave" variant="secondary" onClick={() => callNative("giveUp")}>
            Give up
          </Button>
        </Node>
      </Modal>
      {page === "settings" && <Settings onClose={closePage} />}
      {page === "tree" && <SkillTree onClose={closePage} />}
    </>
  );
}

export function GameOver() {
  const guard = useGuard();
  const best = useResource("best", 0);
  const newRecord = useResource("newRecord", false);
  const shape = useShape();
  const wide = shape === "wide";
  return (
    <Modal testID="over" style={{ width: 440 }} backdropStyle={{ backgroundColor: "#22040cb8" }}>
      <Node style={[column, centred]}>
        {shape !== "sideways" && <Image src="shrimp" style={[square(104), { rotate: 170, margin: "-6px 0 -10px" }]} />}
        <Text style={[headline, { fontSize: wide ? 40 : 28 }]}>You were delicious</Text>
        <Text style={[headline, { fontSize: wide ? 56 : 44, color: colors.accent }]}>
          {live("score").text({ group: "," })}
        </Text>
        <Text style={caption}>{newRecord ? "A new best score" : `Best score ${best}`}</Text>
      </Node>
      <Figures />
      <Node style={{ flexWrap: "wrap", gap: 10, whiteSpace: "nowrap" }}>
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
