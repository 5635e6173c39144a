import { createApp, ThemeProvider, useResource } from "koromo";
import { Bag } from "./bag";
import { Hud } from "./hud";
import { GameOver, Pause } from "./menus";
import { theme } from "./theme";
import { Title } from "./title";
import { Upgrades } from "./upgrades";

function App() {
  const screen = useResource("screen", "title");
  if (screen === "title") return <Title />;
  return (
    <>
      <Hud />
      {screen === "pause" && <Pause />}
      {screen === "bag" && <Bag />}
      {screen === "upgrade" && <Upgrades />}
      {screen === "over" && <GameOver />}
    </>
  );
}

export default createApp(
  <ThemeProvider theme={theme}>
    <App />
  </ThemeProvider>,
);
