import { Button, Node, ScrollView, TextInput } from "koromo";
import { useEffect } from "react";

export function Menu() {
  useEffect(() => console.log(`ready, and fetch is ${typeof fetch}`), []);
  return (
    <Node style={{ flexDirection: "column", width: 300 }}>
      <TextInput testID="field" autoFocus onChange={(value) => console.log(`field: ${value}`)} />
      <ScrollView
        testID="list"
        style={{ height: 200 }}
        onScroll={(event) => console.log(`scrolled: ${event.scrollTop}`)}
      >
        <Node style={{ height: 900, flexShrink: 0 }} />
      </ScrollView>
      <Button
        testID="throw"
        onClick={() => {
          throw new Error("thrown by a handler");
        }}
      >
        Throw
      </Button>
    </Node>
  );
}
