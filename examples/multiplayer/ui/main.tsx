import {
  Anchor,
  Button,
  callNative,
  createApp,
  type Entity,
  Node,
  type Style,
  Text,
  useQuery,
  useQueryEntities,
  useQueryRow,
  useResource,
} from "koromo";

const panel: Style = { position: "absolute", padding: 16, borderRadius: 12, backgroundColor: "#0a0d16d9" };
const faint: Style = { color: "#8b97b5", fontSize: 14 };

// Go moves the tag in each frame. React renders it only when the player's row changes.
function NameTag({ entity }: { entity: Entity }) {
  const player = useQueryRow("players", entity);
  if (!player) return null;
  return (
    <Anchor entity={entity} offset={[0, -20]} style={{ flexDirection: "column", alignItems: "center" }}>
      {player.cheers > 0 && (
        <Text
          key={player.cheers}
          style={{
            color: "#ffd250",
            opacity: 0,
            animation: { keyframes: { from: { opacity: 1 }, "70%": { opacity: 1 } }, duration: 1200 },
          }}
        >
          Hooray!
        </Text>
      )}
      <Text testID={`tag-${player.name}`} style={{ fontSize: 14, color: player.color, textShadow: "0 1px 2px black" }}>
        {player.name}
      </Text>
    </Anchor>
  );
}

function NameTags() {
  return useQueryEntities("players").map((entity) => <NameTag key={entity} entity={entity} />);
}

function Scoreboard() {
  const me = useResource("me");
  const live = useResource("connection", null, (connection) => connection?.state === "live");
  const ranked = useQuery("players").toSorted((a, b) => b.score - a.score || a.entity - b.entity);
  return (
    <Node style={[panel, { top: 16, right: 16, width: 220, flexDirection: "column", gap: 8 }]}>
      <Text style={faint}>Coins</Text>
      {ranked.map(({ entity, name, color, score }) => (
        <Node
          key={entity}
          testID={`row-${name}`}
          style={{ alignItems: "center", gap: 8, fontSize: 18, fontWeight: entity === me ? "bold" : "normal" }}
        >
          <Node style={{ width: 10, height: 10, borderRadius: 5, backgroundColor: color }} />
          <Text style={{ flexGrow: 1 }}>{name}</Text>
          <Text>{score}</Text>
        </Node>
      ))}
      <Node disabled={!live} style={{ flexDirection: "column", gap: 8, marginTop: 8 }}>
        <Button testID="cheer" onClick={() => callNative("send", { cheer: true }).catch(console.warn)}>
          <Text>Cheer</Text>
        </Button>
        <Button testID="restart" onClick={() => callNative("restartServer")}>
          <Text>Restart server</Text>
        </Button>
      </Node>
      <Text style={faint}>Move with W, A, S and D.</Text>
    </Node>
  );
}

function Banner() {
  const connection = useResource("connection");
  if (!connection || connection.state === "live") return null;
  return (
    <Node style={{ position: "absolute", top: 16, left: 0, right: 0, justifyContent: "center" }}>
      <Node testID="banner" style={[panel, { position: "relative", backgroundColor: "#9c2f3d" }]}>
        <Text>
          {connection.failures === 0
            ? "Connecting…"
            : `Connection lost. Attempt ${connection.failures}, after ${connection.backoffMs / 1000} s…`}
        </Text>
      </Node>
    </Node>
  );
}

export default createApp(
  <>
    <NameTags />
    <Scoreboard />
    <Banner />
  </>,
);
