// How a tool of development talks to its half in Go. Its calls and events have names that the generated types leave out.
import { bridge } from "../bridge/bridge";
import type { Channel } from "../bridge/channel";
import { host } from "../host";

const PREFIX = "koromo:tool:";

export function isToolName(name: string): boolean {
  return name.startsWith(PREFIX);
}

/** Calls Go, and waits for no answer. */
export function tell(name: string, value: unknown = null): void {
  host.__react_call?.(PREFIX + name, JSON.stringify(value), 0);
}

export function toolChannel(name: string): Channel {
  return bridge().channel(PREFIX + name);
}

export function hear<T>(name: string, listener: (value: T) => void): void {
  bridge().events.add(PREFIX + name, listener as (value: unknown) => void);
}
