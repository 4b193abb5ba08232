import { useLayoutEffect, useRef } from "preact/hooks";
import { useRoom } from "../state/room";

export function DeckBack({ deck }: { deck: string }) {
  const { ui } = useRoom();
  const host = useRef<HTMLSpanElement>(null);
  useLayoutEffect(() => host.current?.replaceChildren(ui.deckBack(deck)), [ui, deck]);
  return <span class="deck-picture" aria-hidden="true" ref={host} />;
}
