import { type ElementProps, Node } from "../elements";
import { HostButton } from "../elements.gen";
import { type PartStyles, useTheme } from "../theme/theme";
import { type ChoiceProps, type Key, type Option, partID, toOption, useChoice } from "./value";

export interface RadioGroupProps<T> extends ElementProps, ChoiceProps<T>, PartStyles<"radioGroup"> {
  options: readonly (T | Option<T>)[];
}

export function RadioGroup<T extends Key>(props: RadioGroupProps<T>) {
  const { options, value, defaultValue, onChange, autoFocus, style, optionStyle, ringStyle, dotStyle, ...rest } = props;
  const look = useTheme().radioGroup;
  const [chosen, choose] = useChoice({ value, defaultValue, onChange });
  const all = options.map(toOption<T, Option<T>>);
  const entry = all.find((option) => option.value === chosen) ?? all.find((option) => !option.disabled);
  return (
    <Node {...rest} style={[look.root, style]}>
      {all.map((option) => (
        <HostButton
          key={option.value}
          testID={partID(rest.testID, option.value)}
          role="radio"
          choice={option.value}
          sound={rest.sound}
          checked={option.value === chosen}
          disabled={option.disabled}
          autoFocus={autoFocus && option === entry}
          onClick={() => choose(() => option.value)}
          style={[look.option, optionStyle]}
        >
          <Node part style={[look.ring, ringStyle]}>
            <Node part style={[look.dot, dotStyle]} />
          </Node>
          {option.label ?? option.value}
        </HostButton>
      ))}
    </Node>
  );
}
