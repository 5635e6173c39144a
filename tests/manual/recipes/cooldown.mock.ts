import type { Mock } from "koromo/preview";
import { overField } from "./backdrop";
import type { Skill } from "./cooldown";

export default {
  wrap: overField,
  props: { name: "Fire" },
  live: { charge: 0.65 },
} satisfies Mock<typeof Skill>;
