import { createApp, Node, Text, useResource } from "koromo";

function Table() {
  const tick = useResource("tick", 0);
  const rows = Array.from({ length: 300 }, (_, i) => tick * 30 + i);
  return rows.map((row) => (
    <Node key={row}>
      <Text>{`row ${row} at ${tick}`}</Text>
    </Node>
  ));
}

export default createApp(<Table />);
