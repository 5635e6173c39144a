import { guarded } from "../host";
import { handleOf } from "./handle";
import { type Instance, isMounted } from "./instance";
import type { Root } from "./root";

export interface Route {
  readonly handlers: readonly string[];
  readonly bubbles?: true;
  /** Such events come in streams, so React may batch their updates. The rest commit at once. */
  readonly continuous?: true;
}

export const routes: ReadonlyMap<string, Route> = new Map<string, Route>([
  ["press", { handlers: ["onPress"], bubbles: true }],
  ["release", { handlers: ["onRelease"], bubbles: true }],
  ["click", { handlers: ["onClick"], bubbles: true }],
  ["doubleclick", { handlers: ["onDoubleClick"], bubbles: true }],
  ["contextmenu", { handlers: ["onContextMenu"], bubbles: true }],
  ["auxclick", { handlers: ["onAuxClick"], bubbles: true }],
  ["mouseenter", { handlers: ["onHover", "onMouseEnter"], continuous: true }],
  ["mouseleave", { handlers: ["onMouseLeave"], continuous: true }],
  ["mousemove", { handlers: ["onMouseMove"], bubbles: true, continuous: true }],
  ["drag", { handlers: ["onDrag"], bubbles: true, continuous: true }],
  ["wheel", { handlers: ["onWheel"], bubbles: true, continuous: true }],
  ["scroll", { handlers: ["onScroll"], bubbles: true, continuous: true }],
  ["keydown", { handlers: ["onKeyDown"], bubbles: true }],
  ["keyup", { handlers: ["onKeyUp"], bubbles: true }],
  ["paddown", { handlers: ["onPadDown"], bubbles: true }],
  ["padup", { handlers: ["onPadUp"], bubbles: true }],
  ["back", { handlers: ["onBack"], bubbles: true }],
  ["hotkey", { handlers: ["onHotkey"] }],
  ["focus", { handlers: ["onFocus"] }],
  ["blur", { handlers: ["onBlur"] }],
  ["focusin", { handlers: ["onFocusIn"], bubbles: true }],
  ["change", { handlers: ["onChange"] }],
  ["submit", { handlers: ["onSubmit"] }],
  ["select", { handlers: ["onSelect"] }],
  ["layout", { handlers: ["onLayout"], continuous: true }],
  ["dismiss", { handlers: ["onDismiss"] }],
  ["dragstart", { handlers: ["onDragStart"] }],
  ["dragend", { handlers: ["onDragEnd"] }],
  ["dragenter", { handlers: ["onDragEnter"], continuous: true }],
  ["dragleave", { handlers: ["onDragLeave"], continuous: true }],
  ["drop", { handlers: ["onDrop"] }],
  ["transitionend", { handlers: ["onTransitionEnd"] }],
  ["animationend", { handlers: ["onAnimationEnd"] }],
  ["anchorlost", { handlers: ["onAnchorLost"] }],
]);

/** Calls the handlers of an event. The host may still send events to a node that React has removed; they are dropped. */
export function deliver(root: Root, id: number, type: string, route: Route, payload: object | null | undefined): void {
  const target = root.nodes.get(id);
  if (target === undefined || !isMounted(target)) return;
  let stopped = false;
  const shared: Record<string, unknown> = {
    ...payload,
    type,
    target: handleOf(target),
    stopPropagation() {
      stopped = true;
    },
  };
  if (typeof shared.source === "number") shared.data = root.nodes.get(shared.source)?.props.dragData;

  for (let node: Instance | null = target; node !== null && !stopped; node = route.bubbles ? node.parent : null) {
    for (const name of route.handlers) {
      const handler = node.props[name];
      // Each handler has an event of its own, so `currentTarget` still holds after an await.
      if (typeof handler === "function") {
        guarded(handler as (event: object) => unknown, { ...shared, currentTarget: handleOf(node) });
      }
    }
  }
}
