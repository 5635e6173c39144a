import { type ReactNode, useState } from "react";
import { type ElementProps, Node, Pressable, Text } from "../elements";
import type { UIEvent } from "../events";
import { type PartStyles, useTheme } from "../theme/theme";
import { Portal } from "./portal";
import { type ChoiceProps, type Key, type Option, partID, toOption, useChoice } from "./value";

/** `style` goes to the box around the trigger, and the other props of an element to the trigger. */
export interface SelectProps<T> extends ElementProps, ChoiceProps<T>, PartStyles<"select"> {
  options: readonly (T | Option<T>)[];
  /** Shown while nothing is chosen. */
  placeholder?: ReactNode;
}

export function Select<T extends Key>(props: SelectProps<T>) {
  const { options, value, defaultValue, onChange, onClick, placeholder = " ", hidden, ...styled } = props;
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
    <Pressable
      key={option.value}
      testID={partID(rest.testID, option.value)}
      checked={option === current}
      disabled={option.disabled}
      autoFocus={option === entry}
      onClick={(event) => {
        close(event);
        return choose(() => option.value);
      }}
      style={[look.option, optionStyle]}
    >
      <Text>{option.label ?? option.value}</Text>
      <Node part style={[look.mark, markStyle]} />
    </Pressable>
  );
  return (
    <Node hidden={hidden} style={[look.root, style]}>
      <Pressable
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
      </Pressable>
      {open && (
        <Portal
          placement="bottom"
          align="start"
          offset={4}
          matchWidth
          focusScope
          onDismiss={close}
          onBack={close}
          style={[look.menu, menuStyle]}
        >
          {all.map(row)}
        </Portal>
      )}
    </Node>
  );
}
