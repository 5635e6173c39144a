// React with a host config that does nothing: the least that any renderer can cost.
import createReconciler from "react-reconciler";
import { ConcurrentRoot } from "react-reconciler/constants.js";
import { host } from "../../js/src/host";
import { createHostConfig } from "../../js/src/renderer/host-config";
import { Frame, Row } from "./elements";
import { makeTable, type Step } from "./table";

const { Table, run } = makeTable(Frame, Row);
const instance = {};
const nothing = () => {};

// Only the scheduling is koromo's.
const config = {
  ...createHostConfig(),
  shouldSetTextContent: (_type: string, props: { children?: unknown }) => typeof props.children === "string",
  createInstance: () => instance,
  appendInitialChild: nothing,
  appendChild: nothing,
  appendChildToContainer: nothing,
  removeChildFromContainer: nothing,
  commitUpdate: nothing,
  detachDeletedInstance: nothing,
  resetAfterCommit: nothing,
};
const react = createReconciler(config as unknown as Parameters<typeof createReconciler>[0]);

export default {
  render() {
    const fail = (error: unknown) => host.__react_report_error?.(`${error}`);
    const container = react.createContainer({}, ConcurrentRoot, null, false, null, "", fail, fail, fail, nothing, null);
    host.__koromo_register_listener?.((_name, step) => run(step as Step));
    react.updateContainer(<Table />, container, null, null);
  },
};
