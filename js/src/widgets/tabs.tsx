import type { ReactNode } from "react";
import { Node, type NodeProps, Pressable } from "../elements";
import { type PartStyles, useTheme } from "../theme/theme";
import { type Key, type Option, partID, toOption, useChoice, type ValueProps } from "./value";

export interface Tab<T> extends Option<T> {
  /** Mounted while the tab is chosen. */
  readonly content?: ReactNode;
}

/** The panel shows the chosen tab's `content`, and then the children. */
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

  const step = ({ key }: { key: string }) => {
    const at = enabled.indexOf(current as Tab<T>);
    const next = enabled.at(key === BUMPERS[0] ? Math.max(at, 0) - 1 : (at + 1) % enabled.length);
    return next && choose(next.value);
  };
  return (
    <Node {...rest} style={[look.root, style]}>
      <Node hotkeys={bumpers ? BUMPERS : undefined} onHotkey={step} style={[look.list, listStyle]}>
        {all.map((tab) => (
          <Pressable
            key={tab.value}
            testID={partID(rest.testID, tab.value)}
            checked={tab === current}
            disabled={tab.disabled}
            autoFocus={autoFocus && tab === current}
            onClick={() => choose(tab.value)}
            style={[look.tab, tabStyle]}
          >
            {tab.label ?? tab.value}
          </Pressable>
        ))}
      </Node>
      <Node key={current?.value} style={[look.panel, panelStyle]}>
        {current?.content}
        {children}
      </Node>
    </Node>
  );
}
