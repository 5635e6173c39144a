import { type ElementProps, Node } from "../elements";
import { HostStepper } from "../elements.gen";
import type { Style } from "../style.gen";
import { type PartStyles, useTheme } from "../theme/theme";
import { type Key, type Option, partID, toOption, useChoice, type ValueProps } from "./value";

export interface StepperProps<T> extends ElementProps, ValueProps<T>, PartStyles<"stepper"> {
  options: readonly (T | Option<T>)[];
  /** Goes on from the last option to the first, and back. */
  wrap?: boolean | undefined;
}

/** Borders make the triangles, since those turn round by themselves in a right-to-left layout. */
const CLEAR = "7px solid transparent";
const BACKWARD: Style = { borderTop: CLEAR, borderBottom: CLEAR, borderInlineEnd: "9px solid currentColor" };
const FORWARD: Style = { borderTop: CLEAR, borderBottom: CLEAR, borderInlineStart: "9px solid currentColor" };

/** Shows one option between two arrows. Left and right step through them, and so does a click on an arrow. */
export function Stepper<T extends Key>(props: StepperProps<T>) {
  const { options, value, defaultValue, onChange, wrap, style, valueStyle, arrowStyle, endStyle, ...rest } = props;
  const look = useTheme().stepper;
  const all = options.map(toOption<T, Option<T>>);
  const enabled = all.filter((option) => !option.disabled);
  const [chosen, choose] = useChoice({ value, defaultValue, onChange }, enabled[0]?.value);
  const current = all.find((option) => option.value === chosen);

  const reach = (from: T | null | undefined, to: "previous" | "next" | "first" | "last"): T | undefined => {
    if (to === "first" || to === "last") return enabled.at(to === "first" ? 0 : -1)?.value;
    const order = to === "next" ? all : [...all].reverse();
    const at = order.findIndex((option) => option.value === from);
    const ahead = [...order.slice(at + 1), ...(wrap && at >= 0 ? order.slice(0, at) : [])];
    return ahead.find((option) => !option.disabled)?.value;
  };
  const steps = {
    previous: reach(chosen, "previous"),
    next: reach(chosen, "next"),
    first: reach(chosen, "first"),
    last: reach(chosen, "last"),
  };
  const arrow = (to: "previous" | "next", triangle: Style) => (
    <Node
      testID={partID(rest.testID, to)}
      style={[look.arrow, arrowStyle, steps[to] === undefined && [look.end, endStyle]]}
    >
      <Node style={triangle} />
    </Node>
  );
  return (
    <HostStepper
      {...rest}
      choice={current?.value}
      steps={steps}
      onStep={({ to }) => choose((from) => reach(from, to) ?? (from as T))}
      style={[look.root, style]}
    >
      {arrow("previous", BACKWARD)}
      <Node part style={[look.value, valueStyle]}>
        {current ? (current.label ?? current.value) : " "}
      </Node>
      {arrow("next", FORWARD)}
    </HostStepper>
  );
}
