import { Component, type ReactNode } from "react";
import type { Root } from "./root";

interface Props {
  readonly root: Root;
  readonly children?: ReactNode;
}

/**
 * Catches what no boundary of the app's does, and has the root keep the last good tree on screen. It recovers by being
 * mounted afresh, which a new `render` does, and so does react-refresh.
 */
export class RootBoundary extends Component<Props, { failed: boolean }> {
  override state = { failed: false };

  static getDerivedStateFromError() {
    return { failed: true };
  }

  // This is the one hook that runs in a commit before React removes anything.
  override getSnapshotBeforeUpdate(): null {
    if (this.state.failed) this.props.root.keepLastTree();
    return null;
  }

  // React asks for this method beside the one above.
  override componentDidUpdate(): void {}

  // An app that recovers but shows nothing has placed no node, which would have cleared the old tree.
  override componentDidMount(): void {
    if (this.state.failed) return;
    this.props.root.dropLastTree();
    this.props.root.commit();
  }

  override render(): ReactNode {
    return this.state.failed ? null : this.props.children;
  }
}
