// What cards and squares are called, and how a card moves.
import { type Suit, suitName } from "../../art/suits";
import { say, sayCount } from "../../words/say";
import { inOrder, stride, value } from "./rules";
import type { Card, DuelRules, Square } from "./types";

const SUITS: Record<string, Suit> = { s: "spades", h: "hearts", d: "diamonds", c: "clubs" };

/** In a sentence: one, and several. */
const RANKS = [
  { one: say("ace"), many: say("aces") },
  { one: say("two"), many: say("twos") },
  { one: say("three"), many: say("threes") },
  { one: say("four"), many: say("fours") },
  { one: say("five"), many: say("fives") },
  { one: say("six"), many: say("sixes") },
  { one: say("seven"), many: say("sevens") },
  { one: say("eight"), many: say("eights") },
  { one: say("nine"), many: say("nines") },
  { one: say("ten"), many: say("tens") },
  { one: say("jack"), many: say("jacks") },
  { one: say("queen"), many: say("queens") },
  { one: say("king"), many: say("kings") },
];

const rankOf = (card: Card) => RANKS[value(card) - 1] as (typeof RANKS)[number];

export const cardName = (card: Card): string =>
  say("{rank} of {suit}", {
    rank: rankOf(card).one,
    suit: suitName(SUITS[card.charAt(1)] as Suit),
  });

export const squareName = ([x, y]: Square): string => `${"abcdefghij"[x]}${y + 1}`;

function gait(card: Card, evenMoves: DuelRules["even_moves"]) {
  if (!stride(card)) return "still";
  return value(card) % 2 ? "diagonal" : evenMoves;
}

/** A sentence, for someone who has missed the lit squares. */
export function howItMoves(card: Card, evenMoves: DuelRules["even_moves"]): string {
  const [steps, named] = [stride(card), { card: cardName(card) }];
  switch (gait(card, evenMoves)) {
    case "still":
      return say("The {card} does not move.", named);
    case "diagonal":
      return sayCount(
        "The {card} moves {count} square diagonally.",
        "The {card} moves up to {count} squares diagonally.",
        steps,
        named,
      );
    case "straight":
      return sayCount(
        "The {card} moves {count} square in a straight line.",
        "The {card} moves up to {count} squares in a straight line.",
        steps,
        named,
      );
    case "north_south":
      return sayCount(
        "The {card} moves {count} square up or down.",
        "The {card} moves up to {count} squares up or down.",
        steps,
        named,
      );
  }
}

/** A card in the hand, for a screen reader. */
export function cardLabel(card: Card, evenMoves: DuelRules["even_moves"]): string {
  const [steps, named] = [stride(card), { card: cardName(card) }];
  switch (gait(card, evenMoves)) {
    case "still":
      return say("{card}, does not move", named);
    case "diagonal":
      return sayCount(
        "{card}, moves {count} square diagonally",
        "{card}, moves up to {count} squares diagonally",
        steps,
        named,
      );
    case "straight":
      return sayCount(
        "{card}, moves {count} square in a straight line",
        "{card}, moves up to {count} squares in a straight line",
        steps,
        named,
      );
    case "north_south":
      return sayCount(
        "{card}, moves {count} square up or down",
        "{card}, moves up to {count} squares up or down",
        steps,
        named,
      );
  }
}

/** What is left of a hand in the middle of a turn. Four cards make no straight or flush. */
export function keeping(kept: readonly Card[]): string {
  const [first, second, third, fourth] = inOrder(kept);
  const alike = (a?: Card, b?: Card) => a && b && value(a) === value(b);
  if (!first) return say("Keeping nothing");
  const { one: rank, many: ranks } = rankOf(first);
  if (alike(first, fourth)) return say("Keeping four {ranks}", { ranks });
  if (alike(first, third)) return say("Keeping three {ranks}", { ranks });
  if (alike(third, fourth)) return say("Keeping two pair");
  if (alike(first, second)) return say("Keeping a pair of {ranks}", { ranks });
  return say("Keeping {rank} high", { rank });
}
