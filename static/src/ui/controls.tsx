// Small controls that several screens share.

import type { ComponentChildren } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { useRoom } from "../room/state/room";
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

export function DeckBack({ deck }: { deck: string }) {
  const { ui } = useRoom();
  const host = useRef<HTMLSpanElement>(null);
  useLayoutEffect(() => host.current?.replaceChildren(ui.deckBack(deck)), [ui, deck]);
  return <span class="deck-picture" aria-hidden="true" ref={host} />;
}

export function Flash() {
  const { flash } = useRoom();
  return (
    <div class="flash" role="status">
      {flash && <p key={flash}>{flash}</p>}
    </div>
  );
}
