import { type App, createBevyReconciler, Text } from "koromo";

const reconciler = createBevyReconciler();

export default {
  ...reconciler,
  render: (root) => reconciler.render(root === "sign" ? <Text>To the harbour</Text> : <Text>Score 0</Text>, root),
} satisfies App;
