import {
  announce,
  Button,
  callNative,
  createApp,
  KeyboardProvider,
  Node,
  type Style,
  Text,
  TextInput,
  useResource,
  useSafeArea,
} from "koromo";
import { useEffect, useState } from "react";
import { Emblem, type Hero, heroes } from "./heroes";

const PLAYERS = [1, 2];

const styles = {
  screen: { flexGrow: 1, backgroundImage: "linear-gradient(#1b2340, #090c16)", color: "#eef1f8" },
  safe: { position: "absolute", flexDirection: "column", alignItems: "center", gap: 16, padding: 24 },
  panel: { flexDirection: "column", gap: 14, width: 560, padding: 20, borderRadius: 14, backgroundColor: "#ffffff0d" },
  card: {
    flex: 1,
    flexDirection: "column",
    gap: 4,
    padding: "12px 4px",
    checked: { backgroundColor: "#39466b", borderColor: "#f5b041" },
  },
  motto: { fontSize: 14, fontWeight: 400, color: "#b9c2d8" },
} satisfies Record<string, Style>;

function Panel({ player }: { player: number }) {
  const [hero, setHero] = useState<Hero>(heroes[0]);
  const [name, setName] = useState("");
  const ready = useResource("party", {})[player] !== undefined;
  const toggle = () => (ready ? callNative("leave", player) : callNative("join", { player, hero: hero.name, name }));
  return (
    <Node player={player} label={`Player ${player}`} style={styles.panel}>
      <Text style={{ fontSize: 22, fontWeight: 700 }}>Player {player}</Text>
      <Node disabled={ready} style={{ gap: 12 }}>
        {heroes.map((each, index) => (
          <Button
            key={each.name}
            variant="secondary"
            role="radio"
            label={each.name}
            checked={each === hero}
            autoFocus={index === 0 && !ready}
            onClick={() => setHero(each)}
            style={styles.card}
          >
            <Emblem hero={each} size={84} />
            <Text>{each.name}</Text>
            <Text style={styles.motto}>{each.motto}</Text>
          </Button>
        ))}
      </Node>
      <TextInput
        testID={`name-${player}`}
        label="Name"
        placeholder={`Name your ${hero.name.toLowerCase()}`}
        maxLength={12}
        disabled={ready}
        value={name}
        onChange={setName}
      />
      <Button variant={ready ? "secondary" : "primary"} disabled={name.trim() === ""} onClick={toggle}>
        {ready ? "Change" : "Ready"}
      </Button>
    </Node>
  );
}

function Heroes() {
  const members = Object.values(useResource("party", {}));
  const names = members.map(({ name, hero }) => `${name} the ${hero}`).join(" and ");
  const news = members.length === PLAYERS.length ? `${names} set out` : "";
  useEffect(() => announce(news), [news]);
  return (
    <Node style={styles.screen}>
      <Node style={[styles.safe, useSafeArea()]}>
        <Text style={{ fontSize: 34, fontWeight: 700 }}>{news || "Choose your heroes"}</Text>
        <Node style={{ gap: 32 }}>
          {PLAYERS.map((player) => (
            <Panel key={player} player={player} />
          ))}
        </Node>
      </Node>
    </Node>
  );
}

export default createApp(
  <KeyboardProvider>
    <Heroes />
  </KeyboardProvider>,
);
