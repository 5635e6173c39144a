import { type ReactNode, useState } from "react";
import { type FakeHost, type Mode, mount, settle } from "./fake-host";

/** Mounts an element that the test can replace. `show` returns the props of each update that this caused. */
export async function stage(first: ReactNode, mode?: Mode) {
  let set: (element: ReactNode) => void = () => {};
  function Stage() {
    const [element, setElement] = useState(() => first);
    set = setElement;
    return element;
  }
  const host = await mount(<Stage />, mode);
  const show = async (element: ReactNode) => {
    host.frames.length = 0;
    set(element);
    await settle();
    return updates(host);
  };
  return { host, show, set: (element: ReactNode) => set(element) };
}

export function updates(host: FakeHost): unknown[] {
  return host.frames.flat().flatMap((op) => (op.op === "UpdateNode" ? [JSON.parse(op.propsJson)] : []));
}

export function deferred<T>() {
  let resolve: (value: T) => void = () => {};
  const promise = new Promise<T>((settle) => {
    resolve = settle;
  });
  return { promise, resolve };
}

/** A seeded source of whole numbers below `limit`. */
export function random(seed: number): (limit: number) => number {
  let state = seed;
  return (limit) => {
    state = (Math.imul(state, 1664525) + 1013904223) >>> 0;
    return Math.floor((state / 2 ** 32) * limit);
  };
}
