import { createApp, useGameEvent } from "koromo";
import { Frame, Row } from "./elements";
import { makeTable, type Step } from "./table";

const { Table, run } = makeTable(Frame, Row);

function App() {
  useGameEvent("step", (step) => run(step as Step));
  return <Table />;
}

export default createApp(<App />);
