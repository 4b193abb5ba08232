// What cards and squares are called, and how a card moves.
import { type Suit, suitName } from "../../art/suits";
import { say, sayCount } from "../../words/say";
import { stride, value } from "./rules";
import type { Card, DuelRules, Square } from "./types";

const SUITS: Record<string, Suit> = { s: "spades", h: "hearts", d: "diamonds", c: "clubs" };

/** In a sentence, in the plural, and at the start of a hand's name. */
const RANKS = [
  { one: say("ace"), many: say("aces"), opening: say("Ace") },
  { one: say("two"), many: say("twos"), opening: say("Two") },
  { one: say("three"), many: say("threes"), opening: say("Three") },
  { one: say("four"), many: say("fours"), opening: say("Four") },
  { one: say("five"), many: say("fives"), opening: say("Five") },
  { one: say("six"), many: say("sixes"), opening: say("Six") },
  { one: say("seven"), many: say("sevens"), opening: say("Seven") },
  { one: say("eight"), many: say("eights"), opening: say("Eight") },
  { one: say("nine"), many: say("nines"), opening: say("Nine") },
  { one: say("ten"), many: say("tens"), opening: say("Ten") },
  { one: say("jack"), many: say("jacks"), opening: say("Jack") },
  { one: say("queen"), many: say("queens"), opening: say("Queen") },
  { one: say("king"), many: say("kings"), opening: say("King") },
];

export const rankOf = (card: Card) => RANKS[value(card) - 1] as (typeof RANKS)[number];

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
