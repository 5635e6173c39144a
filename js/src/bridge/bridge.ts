import { guarded, host } from "../host";
import { Channel } from "./channel";
import { Listeners } from "./listeners";

interface Call {
  resolve(value: unknown): void;
  reject(reason: unknown): void;
}

/** The part of an `AbortSignal` that a call uses. It is declared here so that the package needs no browser's types. */
export interface CallSignal {
  readonly aborted: boolean;
  readonly reason?: unknown;
  addEventListener(type: "abort", listener: () => void): void;
  removeEventListener(type: "abort", listener: () => void): void;
}

/** The game's stores, calls and events. */
class Bridge {
  readonly events = new Listeners<string, (value: unknown) => unknown>();
  private readonly channels = new Map<string, Channel>();
  private readonly calls = new Map<number, Call>();
  private lastCallId = 0;

  constructor() {
    host.__react_register_bridge_dispatcher?.((name, value, patch) => this.channel(name).publish(value, patch));
    host.__react_register_bridge_call_resolver?.((callId, answer) => this.settle(callId, answer));
    host.__koromo_register_listener?.((name, value) => {
      for (const listener of this.events.of(name)) guarded(listener, value);
    });
  }

  channel(name: string): Channel {
    let channel = this.channels.get(name);
    if (channel === undefined) {
      channel = new Channel();
      this.channels.set(name, channel);
    }
    return channel;
  }

  /** Sends a request under a new call id, and waits for the host's answer to it. */
  ask(send: (callId: number) => void): Promise<unknown> {
    const callId = ++this.lastCallId;
    return new Promise((resolve, reject) => {
      this.calls.set(callId, { resolve, reject });
      try {
        send(callId);
      } catch (error) {
        this.calls.delete(callId);
        throw error;
      }
    });
  }

  /** `ask`, but a signal can reject the promise at once and tell the host to stop. */
  askUntil(signal: CallSignal, send: (callId: number) => void): Promise<unknown> {
    if (signal.aborted) return Promise.reject(signal.reason);
    const answer = this.ask(send);
    const callId = this.lastCallId;
    const abort = () => {
      this.calls.get(callId)?.reject(signal.reason);
      if (this.calls.delete(callId)) host.__koromo_command?.("", 0, "abort", "null", callId);
    };
    signal.addEventListener("abort", abort);
    return answer.finally(() => signal.removeEventListener("abort", abort));
  }

  /** Gives a call its answer, which has the form that the host sends. */
  settle(callId: number, answer: unknown): void {
    const call = this.calls.get(callId);
    if (call === undefined) return;
    this.calls.delete(callId);
    if (hasOnly(answer, "error") && typeof answer.error === "string") call.reject(new Error(answer.error));
    else call.resolve(hasOnly(answer, "__koromo_value") ? answer.__koromo_value : answer);
  }
}

function hasOnly<K extends string>(value: unknown, key: K): value is Record<K, unknown> {
  return typeof value === "object" && value !== null && key in value && Object.keys(value).length === 1;
}

const SLOT = Symbol.for("koromo.bridge");

/**
 * A host keeps one set of callbacks for a whole script, and `callNative` works outside any app. So the bridge lives
 * beside the host's globals, where a module that is evaluated again still finds the calls in flight.
 */
export function bridge(): Bridge {
  const context = host as { [SLOT]?: Bridge };
  context[SLOT] ??= new Bridge();
  return context[SLOT];
}
