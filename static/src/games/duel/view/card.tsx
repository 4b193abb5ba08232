// Playing cards. In a hand, a card also shows how it moves.

import { useLayoutEffect, useRef } from "preact/hooks";
import { back } from "../../../art/backs";
import { CLUB, DIAMOND, HEART, SPADE } from "../../../art/motifs";
import { say } from "../../../words/say";
import { cardName } from "../card-words";
import { stride, value, ways } from "../rules";
import type { Card, DuelRules } from "../types";

const SUITS: Record<string, string> = { s: SPADE, h: HEART, d: DIAMOND, c: CLUB };
const CROWN = "M-9 6-10-6l6 5 4-8 4 8 6-5L9 6z";

interface FaceProps {
  card: Card;
  /** Given, the card shows how it moves under this rule. */
  evenMoves?: DuelRules["even_moves"] | undefined;
}

export function Face({ card, evenMoves }: FaceProps) {
  const suit = card.charAt(1);
  const rank = card.charAt(0).replace("T", "10");
  return (
    <svg class="duel-face" viewBox="0 0 64 88" data-suit={suit} aria-hidden="true">
      <rect x=".5" y=".5" width="63" height="87" rx="7" />
      <text x="5" y="32" font-size="35" letter-spacing="-2">
        {rank}
      </text>
      {value(card) > 10 && <path class="emblem" d={CROWN} transform="translate(50 15) scale(.7)" />}
      <path
        d={SUITS[suit]}
        transform={evenMoves ? "translate(43 47) scale(1.35)" : "translate(38 61) scale(2)"}
      />
      {evenMoves && <Gait card={card} evenMoves={evenMoves} />}
    </svg>
  );
}

function Gait({ card, evenMoves }: { card: Card; evenMoves: DuelRules["even_moves"] }) {
  const steps = stride(card);
  const kind = !steps ? "still" : value(card) % 2 ? "diagonal" : "straight";
  return (
    <g class={`gait ${kind}`}>
      <path d="M.5 64h63v16.5a7 7 0 0 1-7 7h-49a7 7 0 0 1-7-7z" />
      {steps > 0 &&
        ways(card, evenMoves).map(([x, y]) => (
          <path
            key={`${x}${y}`}
            class="arrow"
            d="M-1 0v-5h-2.8L0-10l3.8 5H1v5z"
            transform={`translate(21 76) rotate(${(Math.atan2(x, y) * 180) / Math.PI})`}
          />
        ))}
      <text x={steps ? 44 : 32} y={steps ? 83 : 81} font-size={steps ? 20 : 15}>
        {steps || say("stays")}
      </text>
    </g>
  );
}

/** A picture from the art that both games share, which is drawn without Preact. */
export function Art({ draw, deck }: { draw(deck: string): Element; deck: string }) {
  const host = useRef<HTMLSpanElement>(null);
  useLayoutEffect(() => host.current?.replaceChildren(draw(deck)), [draw, deck]);
  return <span class="duel-art" ref={host} />;
}

interface LyingProps extends Omit<FaceProps, "card"> {
  /** Null lies face down. */
  card: Card | null;
  deck: string;
  /** Whether it is one of the winning five, once that is known. */
  counts?: boolean | undefined;
}

/** A card that is only looked at. It turns over when it is given a face. */
export function LyingCard({ card, deck, counts, evenMoves }: LyingProps) {
  let name = card ? cardName(card) : say("face down");
  if (card && counts) name = say("{card}, in the winning five", { card: name });
  return (
    <span class="duel-card" role="img" aria-label={name} data-card={card} data-counts={counts}>
      <span class="duel-turnable">
        <Art draw={back} deck={deck} />
        {card && <Face card={card} evenMoves={evenMoves} />}
      </span>
    </span>
  );
}
