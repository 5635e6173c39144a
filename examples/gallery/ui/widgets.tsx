import {
  Button,
  Draggable,
  DropTarget,
  Image,
  live,
  Modal,
  Node,
  ProgressBar,
  ScrollView,
  Slider,
  type Style,
  Text,
  TextInput,
  Tooltip,
  VirtualList,
} from "koromo";
import { useState } from "react";
import { Card, Cards } from "./card";

const CENTERED: Style = { alignItems: "center", justifyContent: "center", gap: 12 };
const TILE: Style = { width: 56, height: 56, borderRadius: 10, backgroundColor: "#6aa9ff" };

const renderCell = (index: number) => <Button variant="secondary">{index}</Button>;

export function Widgets() {
  const [asking, setAsking] = useState(false);
  const [slot, setSlot] = useState(0);
  const [shown, setShown] = useState(true);
  return (
    <Cards width={290}>
      <Card name="Modal and Tooltip" style={CENTERED}>
        <Button onClick={() => setAsking(true)}>
          Sell
          <Tooltip>Opens a modal</Tooltip>
        </Button>
        <Modal open={asking} title="Sell the gem?" onClose={() => setAsking(false)}>
          <Text>It will not come back.</Text>
          <Button onClick={() => setAsking(false)}>Keep it</Button>
        </Modal>
      </Card>
      <Card name="drag and drop" style={CENTERED}>
        {[0, 1, 2].map((index) => (
          <DropTarget
            key={index}
            testID={`slot${index}`}
            onDrop={() => setSlot(index)}
            style={{ width: 72, height: 72 }}
          >
            {slot === index && (
              <Draggable testID="gem" style={{ margin: "auto" }}>
                <Image src="sheet.json#gem" style={{ width: 48, imageRendering: "pixelated" }} />
              </Draggable>
            )}
          </DropTarget>
        ))}
      </Card>
      <Card name="VirtualList of 100,000">
        <VirtualList count={100_000} columns={3} itemSize={42} gap={6} renderItem={renderCell} />
      </Card>
      <Card name="ScrollView">
        <ScrollView direction="both" style={{ flexGrow: 1 }}>
          <Node style={{ width: 600, height: 400, background: "radial-gradient(#f6b042, #ff7a90, #1a1040)" }} />
        </ScrollView>
      </Card>
      <Card name="several lines">
        <TextInput multiline defaultValue={"Dear diary,\nthe slime was friendly."} style={{ flexGrow: 1 }} />
      </Card>
      <Card name="upright sliders" style={[CENTERED, { gap: 24 }]}>
        {[20, 80, 50].map((value) => (
          <Slider key={value} orientation="vertical" defaultValue={value} style={{ minHeight: 90 }} />
        ))}
      </Card>
      <Card name="live values" style={{ flexDirection: "column", justifyContent: "center", gap: 12 }}>
        <ProgressBar value={live("charge")} />
        <Text>Charged to {live("charge").text({ style: "percent" })}</Text>
      </Card>
      <Card name="transitions: hover" style={CENTERED}>
        <Node style={[TILE, { transition: "all 300ms ease-out", hover: { backgroundColor: "gold", rotate: 45 } }]} />
        <Node style={[TILE, { transition: "scale spring(300 8)", hover: { scale: 1.4 } }]} />
        <Node style={[TILE, { transition: "width 250ms", hover: { width: 110 } }]} />
      </Card>
      <Card name="keyframes" style={CENTERED}>
        <Node
          style={[TILE, { animation: { keyframes: { to: { rotate: 360 } }, duration: "3s", iterations: "infinite" } }]}
        />
      </Card>
      <Card name="enter and exit" style={CENTERED}>
        <Button variant="secondary" onClick={() => setShown(!shown)}>
          Toggle
        </Button>
        {shown && (
          <Node
            style={[
              TILE,
              { enter: { style: { opacity: 0, translate: "0 30px" }, duration: 250 } },
              { exit: { style: { scale: 0, rotate: 180 }, duration: 250 } },
            ]}
          />
        )}
      </Card>
    </Cards>
  );
}
