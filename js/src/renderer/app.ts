import { createElement, type ReactNode } from "react";
import createReconciler from "react-reconciler";
import { ConcurrentRoot, ContinuousEventPriority } from "react-reconciler/constants.js";
import { bridge } from "../bridge/bridge";
import { routes } from "../events.gen";
import { type Dispatcher, host, reportError } from "../host";
import { RootBoundary } from "./boundary";
import { deliver } from "./dispatch";
import { createHostConfig, DEVELOPMENT } from "./host-config";
import { Root, RootId } from "./root";
import { type IdCounter, openTransport } from "./transport";

export interface AppOptions {
  /** Sends a frame for each commit, or with `false` makes a call for each op. The default is the host's choice. */
  readonly binaryOps?: boolean | undefined;
}

/** What a UI's entry module exports as its default. The host calls it. */
export interface App {
  /** Mounts the app in a root, or renders it again. After an uncaught error, it starts that root afresh. */
  render(rootId: string): void;
  unmount(rootId: string): void;
  readonly dispatchEvent: Dispatcher;
}

/** As `App`, but each root is given its own element. */
export interface Reconciler extends Omit<App, "render"> {
  render(element: ReactNode, rootId: string): void;
}

interface Mount {
  readonly root: Root;
  readonly container: unknown;
  /** The key of the root's boundary, which the next render changes if it has failed. */
  failures: number;
}

export function createApp(element: ReactNode, options?: AppOptions): App {
  const reconciler = createBevyReconciler(options);
  return { ...reconciler, render: (rootId) => reconciler.render(element, rootId) };
}

export function createBevyReconciler({ binaryOps }: AppOptions = {}): Reconciler {
  const config = createHostConfig();
  // The published type demands every hook, also those of features that are turned off.
  const react = createReconciler(config as unknown as Parameters<typeof createReconciler>[0]);
  const mounts = new Map<string, Mount>();
  const ids: IdCounter = { last: 0 };
  if (DEVELOPMENT) react.injectIntoDevTools();
  bridge();

  function open(rootId: string): Mount {
    if (typeof rootId !== "string" || rootId === "") throw new TypeError("koromo: a root's id is a non-empty string");
    const root = new Root(rootId, openTransport(rootId, binaryOps, ids));
    const container = react.createContainer(
      root,
      ConcurrentRoot,
      null,
      false,
      null,
      "",
      (error, info) => reportError(error, info.componentStack),
      (error, info) => {
        if (!(info.errorBoundary instanceof RootBoundary)) return host.console.error(error, info.componentStack);
        mount.failures++;
        reportError(error, info.componentStack);
      },
      (error, info) => host.console.error(error, info.componentStack),
      () => {},
      null,
    );
    const mount: Mount = { root, container, failures: 0 };
    mounts.set(rootId, mount);
    return mount;
  }

  const dispatchEvent: Dispatcher = (rootId, id, type, payload) => {
    const root = mounts.get(rootId)?.root;
    const route = routes.get(type);
    if (root === undefined || route === undefined) return;
    if (!route.continuous) return react.flushSyncFromReconciler(() => deliver(root, id, type, route, payload));
    const outer = config.getCurrentUpdatePriority();
    config.setCurrentUpdatePriority(ContinuousEventPriority);
    try {
      deliver(root, id, type, route, payload);
    } finally {
      config.setCurrentUpdatePriority(outer);
    }
  };

  return {
    render(element, rootId) {
      const { root, container, failures } = mounts.get(rootId) ?? open(rootId);
      host.__react_register_event_dispatcher?.(dispatchEvent);
      host.__koromo_command?.(rootId, 0, "quiet", "{}");
      const app = createElement(RootBoundary, { root, key: failures }, element);
      react.updateContainerSync(createElement(RootId, { value: rootId }, app), container, null, null);
    },
    unmount(rootId) {
      const mount = mounts.get(rootId);
      if (mount === undefined) return;
      mounts.delete(rootId);
      mount.root.dropLastTree();
      react.updateContainerSync(null, mount.container, null, null);
      react.flushSyncWork();
    },
    dispatchEvent,
  };
}
