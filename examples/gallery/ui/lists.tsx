import { Button, Node, ScrollView, type Style, Text, VirtualList, type VirtualListHandle } from "koromo";
import { type ReactNode, useRef, useState } from "react";

const NAMES = ["Aki", "Bram", "Cora", "Dev", "Edda", "Finn", "Gus", "Hana"];
const COLORS = ["#7fb4ff", "#ffb86b", "#8be0a4", "#f79ad3"];
const LINES = [
  "gg",
  "Anyone for the sunken crypt?",
  "I have two spare lanterns and a rope, but somebody else will have to bring the key.",
  "On my way.",
  "The bridge is out again, so go round by the mill, keep left at the shrine, and do not talk to the ferryman whatever he offers you.",
];

const WELL: Style = { height: 520, backgroundColor: "#161b2b", fontSize: 16 };

export function Lists() {
  return (
    <Node style={{ display: "grid", gridTemplateColumns: "repeat(3, minmax(0, 1fr))", gap: 16, padding: 4 }}>
      <ChatLog />
      <Table />
      <Ranking />
    </Node>
  );
}

function Panel({ title, actions, children }: { title: string; actions?: ReactNode; children: ReactNode }) {
  return (
    <Node style={{ flexDirection: "column", gap: 8 }}>
      <Node style={{ height: 44, alignItems: "center", gap: 8 }}>
        <Text style={{ flexGrow: 1, fontSize: 15, color: "#98a2bd" }}>{title}</Text>
        {actions}
      </Node>
      {children}
    </Node>
  );
}

function renderMessage(id: number) {
  return (
    <Text testID={`message-${id}`} style={{ padding: "4px 18px 4px 10px" }}>
      <Text style={{ color: COLORS[id % COLORS.length] as string }}>{NAMES[id % NAMES.length]}: </Text>
      {LINES[(id * 7) % LINES.length]}
    </Text>
  );
}

function ChatLog() {
  const [count, setCount] = useState(100_000);
  const list = useRef<VirtualListHandle>(null);
  const actions = (
    <>
      <Button variant="secondary" onClick={() => list.current?.scrollToIndex(50_000, { align: "center" })}>
        Middle
      </Button>
      <Button onClick={() => setCount(count + 1)}>Say</Button>
    </>
  );
  return (
    <Panel title={`${count} messages`} actions={actions}>
      <VirtualList
        testID="chat"
        ref={list}
        count={count}
        estimatedItemSize={40}
        stickToEnd
        renderItem={renderMessage}
        style={WELL}
      />
    </Panel>
  );
}

const ROW: Style = { display: "grid", gridTemplateColumns: "1fr 80px 80px", padding: "8px 18px 8px 10px" };
const NUMBER: Style = { textAlign: "end" };
const WARES = {
  Weapons: ["Dagger", "Sabre", "Pike", "Longbow", "Sling", "Mace", "Flail", "Staff", "Axe"],
  Armour: ["Cap", "Helm", "Jerkin", "Mail", "Gloves", "Greaves", "Buckler", "Cloak", "Boots"],
  Supplies: ["Bread", "Rope", "Lantern", "Oil", "Chalk", "Tent", "Flint", "Salve", "Map", "Tea", "Pick", "Net"],
};

function Table() {
  return (
    <Panel title="Sticky headers">
      <ScrollView testID="table" style={WELL}>
        <Node
          testID="table-head"
          style={[ROW, { position: "sticky", top: 0, zIndex: 1, height: 36, backgroundColor: "#2c3554" }]}
        >
          <Text>Item</Text>
          <Text style={NUMBER}>Weight</Text>
          <Text style={NUMBER}>Price</Text>
        </Node>
        {Object.entries(WARES).map(([kind, wares]) => (
          <Node key={kind} style={{ flexDirection: "column" }}>
            <Text style={[ROW, { position: "sticky", top: 36, color: "#98a2bd", backgroundColor: "#1f263d" }]}>
              {kind}
            </Text>
            {wares.map((ware, index) => (
              <Node key={ware} style={ROW}>
                <Text>{ware}</Text>
                <Text style={NUMBER}>{ware.length + (index % 3)}</Text>
                <Text style={NUMBER}>{(index * 37 + ware.length * 11) % 190}</Text>
              </Node>
            ))}
          </Node>
        ))}
      </ScrollView>
    </Panel>
  );
}

const PLAYERS = NAMES.map((name, index) => ({ name, score: 100 + ((index * 530) % 870) }));
const PLAYER: Style = {
  justifyContent: "space-between",
  layoutTransition: "300ms ease-in-out",
  exit: { style: { opacity: 0, scale: 0.9 }, duration: 200, outOfFlow: true },
};

function Ranking() {
  const [players, setPlayers] = useState(PLAYERS);
  const [byScore, setByScore] = useState(false);
  const sorted = byScore ? [...players].sort((a, b) => b.score - a.score) : players;
  const remove = (name: string) => setPlayers(players.length > 1 ? players.filter((p) => p.name !== name) : PLAYERS);
  const actions = <Button onClick={() => setByScore(!byScore)}>{byScore ? "By name" : "By score"}</Button>;
  return (
    <Panel title="Click a row to remove it" actions={actions}>
      <ScrollView style={WELL} contentStyle={{ padding: 10, gap: 8 }}>
        {sorted.map(({ name, score }) => (
          <Button key={name} testID={`player-${name}`} variant="secondary" style={PLAYER} onClick={() => remove(name)}>
            <Text>{name}</Text>
            <Text>{score}</Text>
          </Button>
        ))}
      </ScrollView>
    </Panel>
  );
}
