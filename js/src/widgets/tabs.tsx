import { Fragment, type ReactNode, useRef, useState } from "react";
import { Node, type NodeProps } from "../elements";
import { HostButton } from "../elements.gen";
import { type PartStyles, useTheme } from "../theme/theme";
import { type Key, type Option, partID, toOption, useChoice, type ValueProps } from "./value";

export interface Tab<T> extends Option<T> {
  /** Mounted while the tab is chosen. */
  readonly content?: ReactNode;
}

/** The panel shows the chosen tab's `content`, and then the children, which keep their state. */
export interface TabsProps<T> extends NodeProps, ValueProps<T>, PartStyles<"tabs"> {
  tabs: readonly (T | Tab<T>)[];
  /** Whether a pad's bumpers change the tab. The default is true. */
  bumpers?: boolean | undefined;
}

const BUMPERS = ["pad:leftBumper", "pad:rightBumper"];

export function Tabs<T extends Key>(props: TabsProps<T>) {
  const { tabs, value, defaultValue, onChange, bumpers = true, autoFocus, children, ...styled } = props;
  const { style, listStyle, tabStyle, panelStyle, ...rest } = styled;
  const look = useTheme().tabs;
  const all: Tab<T>[] = tabs.map(toOption<T, Tab<T>>);
  const enabled = all.filter((tab) => !tab.disabled);
  const [chosen, choose] = useChoice({ value, defaultValue, onChange }, enabled[0]?.value);
  const current = all.find((tab) => tab.value === chosen) ?? enabled[0];

  // Only layout knows which way the list runs, from where its first two tabs lie.
  const lefts = useRef(new Map<number, number>()).current;
  // The focus follows the bumpers only in tabs that the player has entered: in a HUD, it would take the game's buttons.
  const entered = useRef(false);
  const enter = () => {
    entered.current = true;
  };
  const [followed, setFollowed] = useState<T>();

  const step = ({ key }: { key: string }) => {
    const leftwards = (lefts.get(1) ?? Infinity) < (lefts.get(0) ?? 0);
    const backwards = key === BUMPERS[leftwards ? 1 : 0];
    const neighbour = (from: T | null | undefined): T => {
      const at = enabled.indexOf((all.find((tab) => tab.value === from) ?? enabled[0]) as Tab<T>);
      return (enabled.at(backwards ? Math.max(at, 0) - 1 : (at + 1) % enabled.length) as Tab<T>).value;
    };
    if (enabled.length === 0) return;
    if (entered.current) setFollowed(neighbour(chosen));
    return choose(neighbour);
  };
  return (
    <Node {...rest} style={[look.root, style]}>
      <Node hotkeys={bumpers ? BUMPERS : undefined} onHotkey={step} onFocusIn={enter} style={[look.list, listStyle]}>
        {all.map((tab, index) => (
          <HostButton
            key={tab.value}
            testID={partID(rest.testID, tab.value)}
            role="tab"
            choice={tab.value}
            sound={rest.sound}
            checked={tab === current}
            disabled={tab.disabled}
            autoFocus={tab === current && (autoFocus || tab.value === followed)}
            onLayout={bumpers && index < 2 ? ({ x }) => lefts.set(index, x) : undefined}
            onClick={() => choose(() => tab.value)}
            style={[look.tab, tabStyle]}
          >
            {tab.label ?? tab.value}
          </HostButton>
        ))}
      </Node>
      {/* A panel with no shared children is made anew, which replays its enter animation and resets its scrolling. */}
      <Node
        key={children === undefined ? current?.value : undefined}
        onFocusIn={enter}
        style={[look.panel, panelStyle]}
      >
        <Fragment key={current?.value}>{current?.content}</Fragment>
        {children}
      </Node>
    </Node>
  );
}
