import { type ElementProps, Node } from "../elements";
import { HostSlider, HostSliderFill, HostSliderThumb } from "../elements.gen";
import type { Style } from "../style.gen";
import { type PartStyles, useTheme } from "../theme/theme";
import { useHostValue, type ValueProps } from "./value";

interface Range {
  /** The defaults are 0 and 100. */
  min?: number | undefined;
  max?: number | undefined;
  /** The default is 1. With 0, any value goes. */
  step?: number | undefined;
  /** A vertical slider grows upwards. */
  orientation?: "horizontal" | "vertical" | undefined;
}

export interface SliderProps extends ElementProps, Range, ValueProps<number>, PartStyles<"slider"> {}

/** The host sets the fill's length and the thumb's offset. The margins leave room for half a thumb at each end. */
const geometry = {
  horizontal: {
    root: { height: 28, minWidth: 140, flexShrink: 0, marginHorizontal: 10 },
    track: { height: 6, flexGrow: 1 },
    fill: { position: "absolute", insetInlineStart: 0, top: 0, bottom: 0 },
    thumb: { position: "absolute", top: "50%", translate: "-50% -50%" },
  },
  vertical: {
    root: { width: 28, minHeight: 140, flexShrink: 0, marginVertical: 10, flexDirection: "column" },
    track: { width: 6, flexGrow: 1 },
    fill: { position: "absolute", left: 0, right: 0, bottom: 0 },
    thumb: { position: "absolute", left: "50%", translate: "-50% -50%" },
  },
} satisfies Record<string, Record<string, Style>>;

export function Slider(props: SliderProps) {
  const { value, defaultValue, onChange, style, trackStyle, fillStyle, thumbStyle, ...rest } = props;
  const { min = 0, max = 100, step = 1, orientation = "horizontal" } = rest;
  const look = useTheme().slider;
  const place = geometry[orientation];
  const [current, sync] = useHostValue(value, defaultValue ?? min, onChange);
  return (
    <HostSlider
      {...rest}
      {...sync}
      value={current}
      min={min}
      max={max}
      step={step}
      style={[place.root, look.root, style]}
    >
      <Node part style={[place.track, look.track, trackStyle]}>
        <HostSliderFill part style={[place.fill, look.fill, fillStyle]} />
      </Node>
      <HostSliderThumb part style={[place.thumb, look.thumb, thumbStyle]} />
    </HostSlider>
  );
}
