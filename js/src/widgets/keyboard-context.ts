import { type ComponentType, createContext } from "react";

/** What a field tells its keyboard. */
export interface KeyboardProps {
  /** The field's id on the wire. */
  readonly field: number;
  readonly label: string | undefined;
  readonly testID: string | undefined;
  readonly multiline: boolean | undefined;
  onClose(): void;
}

/** The provider hands down the component itself, so that a UI with fields and no keyboard does not bundle one. */
export const KeyboardContext = createContext<ComponentType<KeyboardProps> | null>(null);
