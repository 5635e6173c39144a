import { Node, type NodeProps } from "../elements";
import { HostCheckbox } from "../elements.gen";
import { type PartStyles, useTheme } from "../theme/theme";
import { useHostValue } from "./value";

/** With `checked`, the owner keeps the state. The children are the label. */
interface ToggleProps extends NodeProps {
  defaultChecked?: boolean | undefined;
  onChange?: ((checked: boolean) => void) | undefined;
}

export interface CheckboxProps extends ToggleProps, PartStyles<"checkbox"> {}
export interface SwitchProps extends ToggleProps, PartStyles<"switch"> {}

function Toggle({ checked, defaultChecked = false, onChange, ...rest }: ToggleProps) {
  const [current, sync] = useHostValue(checked, defaultChecked, onChange);
  return <HostCheckbox {...rest} {...sync} checked={current} />;
}

export function Checkbox({ style, boxStyle, markStyle, children, ...rest }: CheckboxProps) {
  const look = useTheme().checkbox;
  return (
    <Toggle {...rest} style={[look.root, style]}>
      <Node part style={[look.box, boxStyle]}>
        <Node part style={[look.mark, markStyle]} />
      </Node>
      {children}
    </Toggle>
  );
}

export function Switch({ style, trackStyle, thumbStyle, children, ...rest }: SwitchProps) {
  const look = useTheme().switch;
  return (
    <Toggle role="switch" {...rest} style={[look.root, style]}>
      <Node part style={[look.track, trackStyle]}>
        <Node part style={[look.thumb, thumbStyle]} />
      </Node>
      {children}
    </Toggle>
  );
}
