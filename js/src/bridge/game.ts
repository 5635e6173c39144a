/** The names and types of the game's stores, calls and events. The file that Go generates fills it in. */
// biome-ignore lint/suspicious/noEmptyInterface: games augment it
export interface Game {}

/** An entity of the game's world. */
export type Entity = number;
