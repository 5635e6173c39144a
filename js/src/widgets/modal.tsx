import { type ReactNode, useState } from "react";
import { type NodeProps, Text } from "../elements";
import { HostBox } from "../elements.gen";
import type { UIEvent } from "../events";
import { type PartStyles, useTheme } from "../theme/theme";
import { Portal } from "./portal";
import { partID } from "./value";

export interface ModalProps extends NodeProps, PartStyles<"modal"> {
  /** With neither this nor `defaultOpen`, it is open for as long as it is mounted. */
  open?: boolean | undefined;
  /** With this, the modal closes itself. */
  defaultOpen?: boolean | undefined;
  /** The player asks to close it: by Escape, a pad's back button or a click on the backdrop. */
  onClose?: (() => void) | undefined;
  title?: ReactNode;
}

/** A dialog over a backdrop. It traps focus, and gives it back when it closes. */
export function Modal(props: ModalProps) {
  const { open, defaultOpen, onClose, title, player, style, backdropStyle, titleStyle, children, ...rest } = props;
  const look = useTheme().modal;
  const [dismissed, setDismissed] = useState(false);
  if (!(open ?? (defaultOpen === undefined || (defaultOpen && !dismissed)))) return null;

  const close = (event: UIEvent) => {
    event.stopPropagation();
    setDismissed(true);
    return onClose?.();
  };
  return (
    <Portal
      focusScope
      player={player}
      testID={partID(rest.testID, "backdrop")}
      onBack={close}
      onClick={(event) => (event.target === event.currentTarget ? close(event) : event.stopPropagation())}
      style={[look.backdrop, backdropStyle]}
    >
      <HostBox role="dialog" scrollsToFit {...rest} style={[look.root, style]}>
        {title ? <Text style={[look.title, titleStyle]}>{title}</Text> : null}
        {children}
      </HostBox>
    </Portal>
  );
}
