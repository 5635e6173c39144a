import { type ReactNode, useState } from "react";
import type { UIEvent } from "../events";

/** With `value`, the owner keeps the state. Without, the widget does, starting from `defaultValue`. */
export interface ValueProps<T> {
  value?: T | undefined;
  defaultValue?: T | undefined;
  onChange?: ((value: T) => void) | undefined;
}

export interface ChangeEvent<T> extends UIEvent {
  readonly value: T;
  readonly revision?: number;
}

/** The props by which a node whose value the host changes stays in step with React. */
export interface HostValueProps<T> {
  revision: number;
  onChange(event: ChangeEvent<T>): void;
}

/** For a value that the host changes first. Every change is answered with its revision, whatever the owner does. */
export function useHostValue<T>(
  value: T | undefined,
  initial: T,
  onChange: ValueProps<T>["onChange"],
): [value: T, props: HostValueProps<T>] {
  const [latest, setLatest] = useState({ value: initial, revision: 0 });
  const answer = (event: ChangeEvent<T>) => {
    setLatest((last) => ({ value: event.value, revision: event.revision ?? last.revision + 1 }));
    return onChange?.(event.value);
  };
  return [value ?? latest.value, { revision: latest.revision, onChange: answer }];
}

/** One of the things to choose from. The label defaults to the value, so a bare value will do as an option. */
export interface Option<T> {
  readonly value: T;
  readonly label?: ReactNode;
  readonly disabled?: boolean | undefined;
}

export type Key = string | number;

/** `null` as the value means that nothing is chosen. */
export interface ChoiceProps<T> extends Omit<ValueProps<T>, "value"> {
  value?: T | null | undefined;
}

export function toOption<T extends Key, O extends Option<T>>(option: T | O): O | Option<T> {
  return typeof option === "object" ? option : { value: option };
}

/** For a choice among options. Choosing what is already chosen is no change. */
export function useChoice<T>({ value, defaultValue, onChange }: ChoiceProps<T>, fallback?: T) {
  const [own, setOwn] = useState(defaultValue);
  const chosen = value === undefined ? (own ?? fallback) : value;
  const choose = (next: T) => {
    if (next === chosen) return;
    if (value === undefined) setOwn(next);
    return onChange?.(next);
  };
  return [chosen, choose] as const;
}

/** The `testID` of a widget's part or option. */
export function partID(testID: string | undefined, part: Key): string | undefined {
  return testID === undefined ? undefined : `${testID}-${part}`;
}
