import { Anchor, type Entity, live, Node, type Style, useQueryEntities, useResource } from "koromo";
import { memo } from "react";

const track: Style = {
  width: 30,
  height: 5,
  padding: 1,
  borderRadius: 2.5,
  backgroundColor: "#020a18c0",
  pointerEvents: "none",
};

const Bar = memo(({ entity }: { entity: Entity }) => {
  const share = live("health.share", entity);
  return (
    <Anchor testID="bar" entity={entity} style={track}>
      <Node
        style={{
          width: share.map([0, 1], [0, 28]),
          backgroundColor: share.map([0.2, 0.6, 1], ["#ff5470", "#ffc247", "#6fe3a0"]),
          pointerEvents: "none",
        }}
      />
    </Anchor>
  );
});

/** A bar over each enemy. React renders it once; from then on Go moves it and fills it. */
export const EnemyBars = memo(() => {
  const enemies = useQueryEntities("enemies");
  const shown = useResource("settings", undefined, (settings) => settings?.bars);
  return <Node style={{ position: "absolute" }}>{shown && enemies.map((e) => <Bar key={e} entity={e} />)}</Node>;
});
