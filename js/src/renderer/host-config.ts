import { createContext } from "react";
import { DefaultEventPriority, NoEventPriority } from "react-reconciler/constants.js";
import { host, reportError } from "../host";
import { handleOf } from "./handle";
import { BARE_TEXT, type Instance, type Props, TEXT } from "./instance";
import { joinText } from "./props";
import type { Root } from "./root";
import { Run } from "./template";

declare const process: { env: { NODE_ENV?: string } };

/** Bundlers replace the variable, and drop what a production build does not need. */
export const DEVELOPMENT = process.env.NODE_ENV !== "production";

interface Fiber {
  readonly type?: { displayName?: string; name?: string; render?: { name?: string } } | null;
  readonly _debugOwner?: Fiber | null;
}

const NO_PROPS: Props = {};
const nothing = () => {};
const no = () => false;
const none = () => null;

function createInstance(type: string, props: Props, root: Root): Instance {
  return { id: 0, type, props, root, parent: null, first: null, next: null, text: "", style: "" };
}

function createNamedInstance(type: string, props: Props, root: Root, _context: unknown, fiber: Fiber): Instance {
  const node = createInstance(type, props, root);
  for (let owner = fiber._debugOwner; owner && !node.debugName; owner = owner._debugOwner) {
    node.debugName = owner.type?.displayName || owner.type?.name || owner.type?.render?.name || undefined;
  }
  return node;
}

/** The adapter between react-reconciler and `Root`. It has no host context, whose changes cost React time. */
export function createHostConfig() {
  let priority: number = NoEventPriority;
  return {
    rendererPackageName: "koromo",
    rendererVersion: "0.1.0",
    extraDevToolsConfig: null,
    supportsMutation: true,
    supportsPersistence: false,
    supportsHydration: false,
    isPrimaryRenderer: true,

    getRootHostContext: no,
    getChildHostContext: no,
    shouldSetTextContent: (type: string, props: Props) =>
      type === TEXT
        ? typeof props.children === "string" || joinText(props.children) !== null
        : props.children instanceof Run,
    createInstance: DEVELOPMENT ? createNamedInstance : createInstance,
    createTextInstance(text: string, root: Root): Instance {
      const node = createInstance(BARE_TEXT, NO_PROPS, root);
      node.text = text;
      return node;
    },
    appendInitialChild(parent: Instance, child: Instance): void {
      child.parent = parent;
      if (parent.last === undefined) parent.first = child;
      else parent.last.next = child;
      parent.last = child;
    },
    finalizeInitialChildren: no,
    getPublicInstance: handleOf,

    prepareForCommit: none,
    appendChild: (parent: Instance, child: Instance) => child.root.place(parent, child, null),
    appendChildToContainer: (root: Root, child: Instance) => root.place(null, child, null),
    insertBefore: (parent: Instance, child: Instance, before: Instance) => child.root.place(parent, child, before),
    insertInContainerBefore: (root: Root, child: Instance, before: Instance) => root.place(null, child, before),
    removeChild: (_parent: Instance, child: Instance) => child.root.remove(child),
    removeChildFromContainer: (root: Root, child: Instance) => root.remove(child),
    commitUpdate: (node: Instance, _type: string, _old: Props, props: Props) => node.root.update(node, props),
    commitTextUpdate: (node: Instance, _old: string, text: string) => node.root.setText(node, text),
    hideInstance: (node: Instance) => node.root.setSuspended(node, true),
    hideTextInstance: (node: Instance) => node.root.setSuspended(node, true),
    unhideInstance: (node: Instance) => node.root.setSuspended(node, false),
    unhideTextInstance: (node: Instance) => node.root.setSuspended(node, false),
    detachDeletedInstance: (node: Instance) => node.root.forget(node),
    resetAfterCommit(root: Root): void {
      // React does not survive a throw from here, and a host throws when it refuses a frame.
      try {
        root.commit();
      } catch (error) {
        reportError(error);
      }
    },
    // The update that follows it clears the content.
    resetTextContent: nothing,
    clearContainer: nothing,
    preparePortalMount: nothing,

    setCurrentUpdatePriority(next: number): void {
      priority = next;
    },
    getCurrentUpdatePriority: () => priority,
    resolveUpdatePriority: () => (priority === NoEventPriority ? DefaultEventPriority : priority),
    supportsMicrotasks: true,
    scheduleMicrotask: (task: () => void) => Promise.resolve().then(task).catch(reportError),
    scheduleTimeout: (task: () => void, delay: number) => host.setTimeout(task, delay),
    cancelTimeout: (timer: unknown) => host.clearTimeout(timer),
    noTimeout: -1,
    ...unusedFeatures(),
  };
}

/** What the reconciler asks of every renderer for the sake of browsers: forms, view transitions, suspended commits. */
function unusedFeatures() {
  return {
    NotPendingTransition: null,
    HostTransitionContext: createContext(null),
    resetFormInstance: nothing,
    shouldAttemptEagerTransition: no,
    trackSchedulerEvent: nothing,
    resolveEventType: none,
    resolveEventTimeStamp: () => -1.1,
    requestPostPaintCallback: nothing,
    bindToConsole: (_method: string, values: unknown[]) => () => host.console.error(...values),

    maySuspendCommit: no,
    maySuspendCommitOnUpdate: no,
    maySuspendCommitInSyncRender: no,
    preloadInstance: () => true,
    startSuspendingCommit: none,
    suspendInstance: nothing,
    suspendOnActiveViewTransition: nothing,
    waitForCommitToBeReady: none,
    getSuspendedCommitReason: none,

    applyViewTransitionName: nothing,
    restoreViewTransitionName: nothing,
    cancelViewTransitionName: nothing,
    cancelRootViewTransitionName: nothing,
    restoreRootViewTransitionName: nothing,
    measureInstance: none,
    wasInstanceInViewport: no,
    hasInstanceChanged: no,
    hasInstanceAffectedParent: no,
    createViewTransitionInstance: none,
    startViewTransition: commitAtOnce,

    createFragmentInstance: none,
    updateFragmentInstanceFiber: nothing,
    commitNewChildToFragmentInstance: nothing,
    deleteChildFromFragmentInstance: nothing,
  };
}

type Step = () => void;

/** A view transition with no animation: React hands over the steps of the commit, and they run here and now. */
function commitAtOnce(_held: unknown, _root: Root, _types: unknown, mutate: Step, layout: Step, _: Step, finish: Step) {
  mutate();
  layout();
  finish();
  return null;
}
