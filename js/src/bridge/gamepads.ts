import { Live } from "./live";
import { useStore } from "./stores";

/** What is printed on a pad's buttons. */
export type PadKind = "xbox" | "playstation" | "nintendo" | "steamDeck" | "other";

export interface Gamepad {
  readonly id: number;
  /** Whose it is, from 1, or 0 for nobody's. */
  readonly player: number;
  readonly name: string;
  readonly kind: PadKind;
  /** The right face button confirms, and the bottom one goes back. */
  readonly swapConfirm: boolean;
  /** Its player has used no other device since this one. */
  readonly inUse: boolean;
}

interface PublishedGamepad extends Gamepad {
  /** The device that anyone used last is a pad with the prompts of this one. */
  readonly latest: boolean;
}

const NO_PADS: readonly Gamepad[] = [];

/** The pads that are connected, in the order in which they came. */
export function useGamepads(): readonly Gamepad[] {
  return useStore("koromo:gamepads", NO_PADS) as readonly Gamepad[];
}

/** All that decides how a pad's buttons are shown. */
export type PadLayout = Pick<Gamepad, "kind" | "swapConfirm">;

/** The layout of the pad that a player is using, or for player 0 that anyone is. It is null for the keyboard or a pointer. */
export function usePadLayout(player: number): PadLayout | null {
  const keyboardPlayer = useStore("koromo:keyboardPlayer", 1);
  return useStore("koromo:gamepads", NO_PADS, (pads) => {
    const pad = (pads as PublishedGamepad[]).find((p) => (player === 0 ? p.latest : p.inUse && p.player === player));
    if (pad) return { kind: pad.kind, swapConfirm: pad.swapConfirm };
    // A player who has no device yet will come with a pad.
    return player === 0 || player === keyboardPlayer ? null : { kind: "other", swapConfirm: false };
  }) as PadLayout | null;
}

/** The kind of pad that a player is using, or with no player that anyone is. It is null for the keyboard or a pointer. */
export function usePadKind(player = 0): PadKind | null {
  return usePadLayout(player)?.kind ?? null;
}

/** A stick's lean as live values, from -1 to 1. With no player it is the one that leans most. It is not a hook. */
export function liveStick(side: "left" | "right", player?: number): { readonly x: Live; readonly y: Live } {
  return { x: new Live(`koromo:stick:${side}:x`, player), y: new Live(`koromo:stick:${side}:y`, player) };
}
