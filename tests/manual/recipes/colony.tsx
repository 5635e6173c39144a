// The window and the context menu of docs/recipes.md as one app.
import { createApp } from "koromo";
import { Colonist } from "./menu";
import { Window } from "./window";

export default createApp(
  <Window title="Colonists">
    <Colonist name="Ada" />
  </Window>,
);
