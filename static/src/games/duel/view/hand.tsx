// Five cards: my own, to be played, or someone else's, to be looked at.
import { say } from "../../../words/say";
import { cardLabel, cardName } from "../card-words";
import { inOrder } from "../rules";
import { type Actions, heldBy, type Scene } from "../scene";
import type { Card, Side } from "../types";
import { Face, LyingCard } from "./card";

const FACE_DOWN = [null, null, null, null, null];

interface LyingProps {
  scene: Scene;
  side: Side;
  /** On the felt, where nothing moves any more. */
  inDuel?: boolean;
  counts?: (card: Card) => boolean | undefined;
}

export function LyingHand({ scene, side, inDuel, counts }: LyingProps) {
  const held = heldBy(scene, side);
  const { deck, name } = scene.seat(side);
  const mine = side === scene.me;
  return (
    // biome-ignore lint/a11y/useSemanticElements: cards are not a fieldset
    <div
      class="duel-hand"
      role="group"
      aria-label={mine ? say("Your hand") : say("{name}’s hand", { name })}
      aria-hidden={!held}
      data-zone="hand"
      data-seat={mine ? "mine" : side}
    >
      {(held ? inOrder(held.hand) : FACE_DOWN).map((card, i) => (
        <LyingCard
          key={i}
          card={card}
          deck={deck}
          counts={card ? counts?.(card) : undefined}
          evenMoves={inDuel ? undefined : scene.rules.even_moves}
        />
      ))}
    </div>
  );
}

/** Where cards lay before they went to the felt. */
export function EmptyHand() {
  return (
    <div class="duel-hand">
      {FACE_DOWN.map((_, i) => (
        <span key={i} class="duel-card" />
      ))}
    </div>
  );
}

export function OwnHand({ scene, actions }: { scene: Scene; actions: Actions }) {
  const { draft, table, rules } = scene;
  return (
    // biome-ignore lint/a11y/useSemanticElements: cards are not a fieldset
    <div
      class="duel-hand"
      role="group"
      aria-label={say("Your hand")}
      data-zone="hand"
      data-seat="mine"
    >
      {inOrder(table.mine?.hand ?? []).map((card, i) => {
        const play = draft?.plays.find((each) => each.card === card);
        const label = play
          ? say("{card}, played: take it back", { card: cardName(card) })
          : cardLabel(card, rules.even_moves);
        return (
          <button
            key={`${table.round} ${card}`}
            type="button"
            class="duel-card"
            aria-label={label}
            aria-pressed={draft?.picked === card}
            aria-keyshortcuts={`${i + 1}`}
            data-card={card}
            data-played={play && (play.to ? say("Moved") : say("a played card|Swap"))}
            onClick={() => actions.tapCard(card)}
          >
            <Face card={card} evenMoves={rules.even_moves} />
            <span class="duel-key">{i + 1}</span>
          </button>
        );
      })}
    </div>
  );
}
