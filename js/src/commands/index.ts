export type { KindName } from "./kinds.gen";
export { type CommandHost, createRuntime, type Dom, type Native } from "./runtime";
export { CommandWriter } from "./writer";
