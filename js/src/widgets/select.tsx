import { type ReactNode, useState } from "react";
import { type ElementProps, Node, Text } from "../elements";
import { HostButton, HostPortal } from "../elements.gen";
import type { UIEvent } from "../events";
import { type PartStyles, useTheme } from "../theme/theme";
import { type ChoiceProps, type Key, type Option, partID, toOption, useChoice } from "./value";

/** `style` goes to the box around the trigger, and the other props of an element to the trigger. */
export interface SelectProps<T> extends ElementProps, ChoiceProps<T>, PartStyles<"select"> {
  options: readonly (T | Option<T>)[];
  /** Shown while nothing is chosen. */
  placeholder?: ReactNode;
}

export function Select<T extends Key>(props: SelectProps<T>) {
  const { options, value, defaultValue, onChange, onClick, placeholder = " ", hidden, player, ...styled } = props;
  const { style, triggerStyle, placeholderStyle, arrowStyle, menuStyle, optionStyle, markStyle, ...rest } = styled;
  const look = useTheme().select;
  const [chosen, choose] = useChoice({ value, defaultValue, onChange });
  const [open, setOpen] = useState(false);
  if (open && (rest.disabled || hidden)) setOpen(false);

  const all = options.map(toOption<T, Option<T>>);
  const current = all.find((option) => option.value === chosen);
  const entry = current && !current.disabled ? current : all.find((option) => !option.disabled);
  const close = (event: UIEvent) => {
    event.stopPropagation();
    setOpen(false);
  };
  const row = (option: Option<T>) => (
    <HostButton
      key={option.value}
      testID={partID(rest.testID, option.value)}
      checked={option === current}
      disabled={option.disabled}
      autoFocus={option === entry}
      role="option"
      choice={option.value}
      sound={rest.sound}
      onClick={() => {
        setOpen(false);
        return choose(() => option.value);
      }}
      style={[look.option, optionStyle]}
    >
      <Text>{option.label ?? option.value}</Text>
      <Node part style={[look.mark, markStyle]} />
    </HostButton>
  );
  return (
    <Node hidden={hidden} player={player} style={[look.root, style]}>
      <HostButton
        role="combobox"
        choice={current?.value}
        {...rest}
        checked={open}
        onClick={(event) => {
          setOpen(!open);
          return onClick?.(event);
        }}
        style={[look.trigger, triggerStyle]}
      >
        <Text numberOfLines={1} style={!current && [look.placeholder, placeholderStyle]}>
          {current ? (current.label ?? current.value) : placeholder}
        </Text>
        <Node part style={[look.arrow, arrowStyle]} />
      </HostButton>
      {open && (
        <HostPortal
          placement="bottom"
          align="start"
          offset={4}
          role="listbox"
          label={rest.label}
          minOwnerWidth
          focusScope
          onDismiss={close}
          onBack={close}
          style={[look.menu, menuStyle]}
        >
          {all.map(row)}
        </HostPortal>
      )}
    </Node>
  );
}
