import type { ElementProps } from "../elements";
import { HostField } from "../elements.gen";
import type { Handler, UIEvent } from "../events";
import { useTheme } from "../theme/theme";
import { useHostValue, type ValueProps } from "./value";

interface FieldProps extends ElementProps, Omit<ValueProps<string>, "onChange"> {
  placeholder?: string | undefined;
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
  const look = useTheme().textInput;
  const [, sync] = useHostValue(rest.value, "", onChange);
  return (
    <HostField
      {...rest}
      {...sync}
      onSubmit={onSubmit && ((event) => onSubmit(event.value))}
      style={[look.root, rest.multiline && look.multiline, style]}
    />
  );
}
