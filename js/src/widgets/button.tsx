import type { NodeProps } from "../elements";
import { HostButton } from "../elements.gen";
import { useTheme } from "../theme/theme";

export interface ButtonProps extends NodeProps {
  /** The default is `primary`. `plain` has no look but the focus ring. */
  variant?: "primary" | "secondary" | "ghost" | "danger" | "plain" | undefined;
}

/** Takes focus, and is clicked by the pointer, Enter, Space or a pad's confirm button. */
export function Button({ variant = "primary", style, ...rest }: ButtonProps) {
  const { button } = useTheme();
  return <HostButton {...rest} style={[variant !== "plain" && button.root, button[variant], style]} />;
}
