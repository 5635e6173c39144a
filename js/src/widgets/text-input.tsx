import { useContext, useState } from "react";
import type { ElementProps, NodeProps } from "../elements";
import { HostField } from "../elements.gen";
import type { Handler, UIEvent } from "../events";
import { useTheme } from "../theme/theme";
import { KeyboardContext } from "./keyboard-context";
import { useHostValue, type ValueProps } from "./value";

interface FieldProps extends ElementProps, Omit<ValueProps<string>, "onChange"> {
  placeholder?: string | undefined;
  /** The keys that a phone's keyboard offers. It does not limit what can be typed. */
  inputMode?: "text" | "numeric" | "decimal" | "tel" | "email" | "url" | "search" | undefined;
  multiline?: boolean | undefined;
  password?: boolean | undefined;
  maxLength?: number | undefined;
  readOnly?: boolean | undefined;
  /** The selection has changed. Its ends are string indices. */
  onSelect?: Handler<UIEvent & { readonly start: number; readonly end: number }>;
}

export interface TextInputProps extends FieldProps, ValueProps<string> {
  onSubmit?: ((value: string) => void) | undefined;
}

/** A field that the host edits and draws. Without `value`, its text is never sent back to the host. */
export function TextInput({ onChange, onSubmit, style, ...rest }: TextInputProps) {
  const { textInput: look, keyboard } = useTheme();
  const [, sync] = useHostValue(rest.value, "", onChange);
  const Keyboard = useContext(KeyboardContext);
  // The field's id, while its keyboard is open.
  const [field, setField] = useState(0);
  const editing = field !== 0;
  if (editing && (!Keyboard || rest.disabled || rest.hidden || rest.readOnly)) setField(0);
  return (
    <HostField
      {...rest}
      {...sync}
      onSubmit={onSubmit && ((event) => onSubmit(event.value))}
      editing={editing || undefined}
      onKeyboardRequest={Keyboard ? (event) => setField(event.target.id) : undefined}
      style={[look.root, rest.multiline && look.multiline, editing && keyboard.field, style]}
    >
      {(rest as NodeProps).children}
      {editing && Keyboard ? (
        <Keyboard
          field={field}
          label={rest.label ?? rest.placeholder}
          testID={rest.testID}
          multiline={rest.multiline}
          onClose={() => setField(0)}
        />
      ) : undefined}
    </HostField>
  );
}
