import { type ReactNode, useLayoutEffect, useRef, useState } from "react";
import type { ChangeEvent } from "../events";

declare const performance: { now(): number };

/** With `value`, the owner keeps the state. Without, the widget does, starting from `defaultValue`. */
export interface ValueProps<T> {
  value?: T | undefined;
  defaultValue?: T | undefined;
  onChange?: ((value: T) => void) | undefined;
}

/** The props by which a node whose value the host changes stays in step with React. */
interface HostValueProps<T> {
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

/** A choice that the owner has been asked for and has not yet shown. */
interface PendingChoice<T> {
  readonly asked: T;
  /** What the player would have chosen by now, had the owner been prompt. */
  wanted: T;
  readonly at: number;
  /** The owner's answer did not come in the render that followed. */
  late: boolean;
}

/** How long after a choice, in milliseconds, the owner's value can still be the answer to it. */
const MAX_LATENESS = 2000;

/**
 * For a choice among options. Choosing what is already chosen is no change.
 *
 * `choose` takes a function from the present choice to the next. While an owner's value is late, the player's further
 * choices are also applied to the value that it was asked for, and it is asked for the outcome once that value comes.
 */
export function useChoice<T>({ value, defaultValue, onChange }: ChoiceProps<T>, fallback?: T) {
  const [own, setOwn] = useState(defaultValue);
  const [, countChoice] = useState(0);
  const pending = useRef<PendingChoice<T> | null>(null);
  const chosen = value === undefined ? (own ?? fallback) : value;

  useLayoutEffect(() => {
    const choice = pending.current;
    if (choice === null) return;
    if (value !== choice.asked) {
      choice.late = true;
      return;
    }
    const now = performance.now();
    pending.current = null;
    if (choice.late && choice.wanted !== value && now - choice.at <= MAX_LATENESS) {
      pending.current = { asked: choice.wanted, wanted: choice.wanted, at: now, late: true };
      onChange?.(choice.wanted);
    }
  });

  const choose = (step: (from: T | null | undefined) => T) => {
    const next = step(chosen);
    const earlier = pending.current && performance.now() - pending.current.at <= MAX_LATENESS ? pending.current : null;
    const wanted = earlier ? step(earlier.wanted) : next;
    if (earlier) earlier.wanted = wanted;
    if (next === chosen) return;
    if (value === undefined) setOwn(next);
    else {
      pending.current = { asked: next, wanted, at: performance.now(), late: false };
      countChoice((count) => count + 1);
    }
    return onChange?.(next);
  };
  return [chosen, choose] as const;
}

/** The `testID` of a widget's part or option. */
export function partID(testID: string | undefined, part: Key): string | undefined {
  return testID === undefined ? undefined : `${testID}-${part}`;
}
