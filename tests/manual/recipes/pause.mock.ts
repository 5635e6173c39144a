import type { Mock } from "koromo/preview";
import { overField } from "./backdrop";
import type { PauseMenu } from "./pause";

export default {
  wrap: overField,
  stores: { paused: true },
} satisfies Mock<typeof PauseMenu>;
