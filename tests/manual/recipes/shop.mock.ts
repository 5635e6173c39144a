import type { Mock } from "koromo/preview";
import { overField } from "./backdrop";
import type { Shop } from "./shop";

export default {
  wrap: overField,
} satisfies Mock<typeof Shop>;
