import { HostPortal, HostTooltip } from "../elements.gen";
import type { Route } from "../events.gen";
import { guarded } from "../host";
import { handleOf } from "./handle";
import { type Instance, isMounted } from "./instance";
import type { Root } from "./root";

/** Calls the handlers of an event. The host may still send events to a node that React has removed; they are dropped. */
export function deliver(root: Root, id: number, type: string, route: Route, payload: object | null | undefined): void {
  const target = root.find(id);
  if (target === undefined || !isMounted(target)) return;
  let stopped = false;
  const events: Record<string, unknown>[] = [];
  const shared: Record<string, unknown> = {
    ...payload,
    type,
    target: handleOf(target),
    stopPropagation() {
      stopped = true;
    },
    defaultPrevented: false,
    preventDefault() {
      for (const event of [shared, ...events]) event.defaultPrevented = true;
    },
  };
  if (typeof shared.source === "number") shared.data = root.find(shared.source)?.props.dragData;

  for (let node: Instance | null = target; node !== null && !stopped; node = route.bubbles ? node.parent : null) {
    for (const name of route.handlers) {
      const handler = node.props[name];
      if (typeof handler !== "function") continue;
      // Each handler has an event of its own, so `currentTarget` still holds after an await.
      const event = { ...shared, currentTarget: handleOf(node) };
      events.push(event);
      guarded(handler as (event: object) => unknown, event);
    }
    if (endsBubbling(node, type)) return;
  }
}

/** A tooltip's events are not its owner's, and one press of back closes one layer. */
function endsBubbling(node: Instance, type: string): boolean {
  if (node.type === HostTooltip) return true;
  return type === "back" && node.type === HostPortal && typeof node.props.onBack === "function";
}
