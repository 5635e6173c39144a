import { useState } from "react";
import { Node, type NodeProps } from "../elements";
import { HostBox, HostButton } from "../elements.gen";
import type { UIEvent } from "../events";
import type { Style } from "../style.gen";
import { Svg } from "../svg";
import { type PartStyles, useTheme } from "../theme/theme";
import { Portal } from "./portal";
import { type Key, type Option, partID, toOption } from "./value";

/** The children show in the hub. */
export interface RadialMenuProps<T> extends NodeProps, PartStyles<"radialMenu"> {
  /** They lie clockwise from the top. */
  options: readonly (T | Option<T>)[];
  /** Without this, it is open for as long as it is mounted. */
  open?: boolean | undefined;
  /** The option that it opens on. The default is the first. */
  value?: T | undefined;
  /** The stick that aims. The default is the left one. */
  stick?: "left" | "right" | undefined;
  /** The player aims at an option. It is also called for the one that the menu opens on. */
  onAim?: ((value: T) => void) | undefined;
  onChoose?: ((value: T) => void) | undefined;
  /** It should close: after a choice, or on Escape, a pad's back button or a click on the hub or the backdrop. */
  onClose?: (() => void) | undefined;
}

/** Distances from the centre, in percent of the wheel's width. */
const OPTION_RADIUS = 34.5;
const RIM_RADIUS = 50;

/** The largest square in the backdrop. A wheel that keeps to its width keeps to its height too, and stays round. */
const ROOM: Style = {
  height: "100%",
  minWidth: 0,
  maxWidth: "100%",
  aspectRatio: 1,
  alignItems: "center",
  justifyContent: "center",
};
const HUB: Style = { position: "absolute", inset: "31%" };
const WEDGES: Style = { position: "absolute", width: "100%", height: "100%", pointerEvents: "none" };

/** The point at a share of a turn, clockwise from the top, in percent of the wheel. */
function pointAt(turn: number, radius: number): [x: number, y: number] {
  const angle = 2 * Math.PI * turn;
  const round = (percent: number) => Math.round(percent * 100) / 100;
  return [round(RIM_RADIUS + radius * Math.sin(angle)), round(RIM_RADIUS - radius * Math.cos(angle))];
}

/** Its rim is two arcs, since one could not go all the way round for a single option. */
function wedgePath(index: number, count: number): string {
  const rim = (offset: number) => pointAt((index + offset) / count, RIM_RADIUS).join(" ");
  const arc = `A${RIM_RADIUS} ${RIM_RADIUS} 0 0 1 `;
  return `M${RIM_RADIUS} ${RIM_RADIUS}L${rim(-0.5)}${arc}${rim(0)}${arc}${rim(0.5)}Z`;
}

function placeOf(index: number, count: number): Style {
  const [x, y] = pointAt(index / count, OPTION_RADIUS);
  return { position: "absolute", left: `${x}%`, top: `${y}%`, translate: "-50% -50%" };
}

/** A wheel of options over a backdrop. A stick, the mouse or a finger aims by direction alone. */
export function RadialMenu<T extends Key>({ open = true, ...props }: RadialMenuProps<T>) {
  return open ? <Wheel {...props} /> : null;
}

function Wheel<T extends Key>(props: RadialMenuProps<T>) {
  const { options, value, stick, onAim, onChoose, onClose, player, children, ...styled } = props;
  const { style, backdropStyle, hubStyle, optionStyle, wedgeStyle, aimedWedgeStyle, ...rest } = styled;
  const look = useTheme().radialMenu;
  const [aimed, setAimed] = useState<T>();
  const all = options.map(toOption<T, Option<T>>);
  const close = (event: UIEvent) => {
    event.stopPropagation();
    return onClose?.();
  };
  const wedge = (option: Option<T>, index: number) => (
    <Svg.path
      key={option.value}
      d={wedgePath(index, all.length)}
      vectorEffect="non-scaling-stroke"
      style={[look.wedge, wedgeStyle, option.value === aimed && [look.aimedWedge, aimedWedgeStyle]]}
    />
  );
  const button = (option: Option<T>, index: number) => (
    <HostButton
      key={option.value}
      testID={partID(rest.testID, option.value)}
      role="option"
      choice={option.value}
      sound={rest.sound}
      checked={option.value === value}
      autoFocus={option.value === value}
      disabled={option.disabled}
      onFocus={() => {
        setAimed(option.value);
        return onAim?.(option.value);
      }}
      onBlur={() => setAimed((old) => (old === option.value ? undefined : old))}
      onClick={() => onChoose?.(option.value)}
      style={[placeOf(index, all.length), look.option, optionStyle]}
    >
      {option.label ?? option.value}
    </HostButton>
  );
  return (
    <Portal
      focusScope
      player={player}
      testID={partID(rest.testID, "backdrop")}
      onBack={close}
      onClick={close}
      style={[look.backdrop, backdropStyle]}
    >
      <Node style={ROOM}>
        <HostBox
          role="listbox"
          {...rest}
          radial
          aimsByRightStick={stick === "right"}
          capturesPointer
          style={[look.root, style]}
        >
          <Svg.svg viewBox="0 0 100 100" style={WEDGES}>
            {all.map(wedge)}
          </Svg.svg>
          <Node testID={partID(rest.testID, "hub")} style={[HUB, look.hub, hubStyle]}>
            {children}
          </Node>
          {all.map(button)}
        </HostBox>
      </Node>
    </Portal>
  );
}
