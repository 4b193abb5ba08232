// Buttons, and links that look like them.

import type { ComponentChildren } from "preact";
import { Icon, type IconName } from "./icons";

interface ButtonProps {
  /** Classes of `.button`: "primary large". */
  look?: string;
  icon?: IconName;
  label?: string | undefined;
  disabled?: boolean;
  onClick(): void;
  children: ComponentChildren;
}

export function Button({ look = "", icon, label, children, ...rest }: ButtonProps) {
  return (
    <button type="button" class={`button ${look}`} aria-label={label} {...rest}>
      {icon && <Icon name={icon} />}
      {children}
    </button>
  );
}

/** Opens beside the room, since leaving the page would leave the seat empty. */
export function LinkOut(props: { href: string; icon: IconName; look?: string; children: string }) {
  return (
    <a class={`button ${props.look ?? "small"}`} href={props.href} target="_blank" rel="noopener">
      <Icon name={props.icon} />
      {props.children}
    </a>
  );
}
