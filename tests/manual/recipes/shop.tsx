import { Button, Node } from "koromo";

export function Shop() {
  return (
    <Node style={{ gap: 12 }}>
      <Button sound="coin">Buy</Button>
      <Button disabled>Sell</Button>
      <Button variant="secondary">Leave</Button>
    </Node>
  );
}
