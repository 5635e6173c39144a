// The samples of docs/recipes.md as one app. The mocks beside them give that page's pictures.
import { createApp, Node } from "koromo";
import { Chat } from "./chat";
import { Skill } from "./cooldown";
import { DamageNumbers } from "./damage";
import { PauseMenu } from "./pause";
import { Shop } from "./shop";

export default createApp(
  <Node style={{ flexDirection: "column", alignItems: "flex-start", gap: 12 }}>
    <Skill name="Fire" />
    <Chat />
    <Shop />
    <DamageNumbers />
    <PauseMenu />
  </Node>,
);
