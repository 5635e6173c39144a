import {
  APP_ID,
  type ApplicationRef,
  DestroyRef,
  DOCUMENT,
  type EnvironmentProviders,
  ErrorHandler,
  inject,
  type Provider,
  provideZonelessChangeDetection,
  RendererFactory2,
  type Signal,
  signal,
  type Type,
  ɵINJECTOR_SCOPE,
  ɵinternalCreateApplication,
  ɵsetDocument,
} from "@angular/core";
import { Mirror } from "../commands/mirror";
import { type Dom, GAME, type Native, STORE } from "../commands/runtime";
import { CommandRenderer } from "./renderer";

export * from "./elements.gen";

declare const __an_dom: Dom;
declare const __an_native: Native;
declare function reportError(error: unknown): void;

/** Starts an app in the host's root, without zone.js or platform-browser. */
export function bootstrapApplication(
  rootComponent: Type<unknown>,
  { providers = [] }: { providers?: (Provider | EnvironmentProviders)[] } = {},
): Promise<ApplicationRef> {
  const renderer = new CommandRenderer(new Mirror(__an_dom));
  const document = { body: null, getElementById: () => null, querySelector: () => null };
  ɵsetDocument(document as never);
  return ɵinternalCreateApplication({
    rootComponent,
    appProviders: [
      { provide: ɵINJECTOR_SCOPE, useValue: "root" },
      { provide: APP_ID, useValue: "koromo" },
      { provide: DOCUMENT, useValue: document },
      { provide: ErrorHandler, useValue: { handleError: (error: unknown) => reportError(error) } },
      { provide: RendererFactory2, useValue: { createRenderer: () => renderer } },
      provideZonelessChangeDetection(),
      ...providers,
    ],
  });
}

/** A signal of one of the game's stores, or of `initial` while that is unset or null. Call it where `inject` works. */
export function gameValue<T>(name: string, initial: T): Signal<T> {
  const value = signal(initial);
  inject(DestroyRef).onDestroy(__an_native.on(STORE, name, (next: T | null) => value.set(next ?? initial)));
  return value.asReadonly();
}

/** Calls `listener` with each of the game's one-off events of that name. Call it where `inject` works. */
export function onGameEvent<T>(name: string, listener: (value: T) => void): void {
  inject(DestroyRef).onDestroy(__an_native.on(GAME, name, listener));
}

/** Runs a function of the game's on its next tick. The promise rejects if that fails, or if there is none. */
export function callNative<Result = unknown>(name: string, args?: unknown): Promise<Result> {
  return __an_native.call(GAME, name, args) as Promise<Result>;
}
