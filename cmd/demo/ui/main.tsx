import { createApp, KeyboardProvider, ThemeProvider, useResource } from "koromo";
import { Bag } from "./bag";
import { Hud } from "./hud";
import { GameOver, Pause } from "./menus";
import { useSave } from "./save";
import { compactTheme, theme, useShape } from "./theme";
import { Title } from "./title";
import { Upgrades } from "./upgrades";

function Screen() {
  const screen = useResource("screen", "title");
  if (screen === "title") return <Title />;
  return (
    <>
      <Hud hidden={screen !== "play"} />
      {screen === "pause" && <Pause />}
      {screen === "bag" && <Bag />}
      {screen === "upgrade" && <Upgrades />}
      {screen === "over" && <GameOver />}
    </>
  );
}

const screen = (
  <KeyboardProvider>
    <Screen />
  </KeyboardProvider>
);

function App() {
  useSave();
  return <ThemeProvider theme={useShape() === "wide" ? theme : compactTheme}>{screen}</ThemeProvider>;
}

export default createApp(<App />);
