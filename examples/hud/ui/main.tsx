import {
  Anchor,
  Button,
  callNative,
  createApp,
  live,
  Node,
  ProgressBar,
  Text,
  useGameEvent,
  useQuery,
  useResource,
} from "koromo";
import { useState } from "react";

function Hud() {
  const drones = useQuery("drones");
  const depot = useResource("depot", { batteries: 0 });
  const [message, setMessage] = useState("Keep the drones flying");
  useGameEvent("lost", (drone) => setMessage(`${drone.name} ran flat`));

  return (
    <Node style={{ flexGrow: 1, flexDirection: "column", justifyContent: "space-between", padding: 20 }}>
      {drones.map(({ entity, name }) => {
        // Go moves the anchor and fills the bar in each frame. React does not render again.
        const charge = live("charge", entity);
        return (
          <Anchor
            key={entity}
            testID={name}
            entity={entity}
            offset={[0, -14]}
            style={{ flexDirection: "column", gap: 3 }}
          >
            <Text style={{ fontSize: 14, textAlign: "center" }}>
              {name} {charge.text({ style: "percent" })}
            </Text>
            <ProgressBar
              value={charge}
              style={{ height: 8 }}
              fillStyle={{ backgroundColor: charge.map([0.1, 0.5, 0.9], ["tomato", "gold", "springgreen"]) }}
            />
          </Anchor>
        );
      })}
      <Node style={{ justifyContent: "space-between" }}>
        <Text>{message}</Text>
        <Text testID="clock">{live("clock").text({ style: "time" })}</Text>
      </Node>
      <Node style={{ alignItems: "center", gap: 10 }}>
        <Text style={{ flexGrow: 1 }}>Batteries: {depot.batteries}</Text>
        {drones.map(({ entity, name }) => (
          <Button
            key={entity}
            variant="secondary"
            onClick={() =>
              callNative("recharge", entity).catch((error: Error) => setMessage(`Sorry, ${error.message}`))
            }
          >
            Charge {name}
          </Button>
        ))}
      </Node>
    </Node>
  );
}

export default createApp(<Hud />);
