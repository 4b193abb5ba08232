// What poker hands are called. A hand's own `name` is for programs, and always in English.
import { say } from "../../words/say";
import { rankOf } from "./card-words";
import { inOrder, value } from "./rules";
import type { Card, HandView } from "./types";

type Ranked = Pick<HandView, "kind" | "five">;

/** `five` has what counts most first, so a second group of cards holds the fourth place. */
function ranksOf({ five }: Ranked) {
  const first = rankOf(five[0] as Card);
  return { ...first, others: rankOf(five[3] as Card).many };
}

export function handName(hand: Ranked): string {
  const { opening: rank, many: ranks, others } = ranksOf(hand);
  switch (hand.kind) {
    case "royal_flush":
      return say("Royal flush");
    case "straight_flush":
      return say("{rank}-high straight flush", { rank });
    case "four":
      return say("Four {ranks}", { ranks });
    case "full_house":
      return say("Full house, {ranks} over {others}", { ranks, others });
    case "flush":
      return say("{rank}-high flush", { rank });
    case "straight":
      return say("{rank}-high straight", { rank });
    case "three":
      return say("Three {ranks}", { ranks });
    case "two_pair":
      return say("Two pair, {ranks} and {others}", { ranks, others });
    case "pair":
      return say("Pair of {ranks}", { ranks });
    case "high_card":
      return say("{rank} high", { rank });
  }
}

/** The beaten hand is in the middle of its sentence, so each kind has a sentence of its own. */
export function whyItWins(best: Ranked, beaten: Ranked): string {
  const name = handName(best);
  if (name === handName(beaten)) {
    return say("{hand} each: the higher side card wins.", { hand: name });
  }
  // "Two pair, kings and fours, beats…": the name's own aside is closed.
  const hand = name.includes(",") ? `${name},` : name;
  const { one: rank, many: ranks, others } = ranksOf(beaten);
  switch (beaten.kind) {
    case "royal_flush":
    case "straight_flush":
      return say("{hand} beats {rank}-high straight flush.", { hand, rank });
    case "four":
      return say("{hand} beats four {ranks}.", { hand, ranks });
    case "full_house":
      return say("{hand} beats full house, {ranks} over {others}.", { hand, ranks, others });
    case "flush":
      return say("{hand} beats {rank}-high flush.", { hand, rank });
    case "straight":
      return say("{hand} beats {rank}-high straight.", { hand, rank });
    case "three":
      return say("{hand} beats three {ranks}.", { hand, ranks });
    case "two_pair":
      return say("{hand} beats two pair, {ranks} and {others}.", { hand, ranks, others });
    case "pair":
      return say("{hand} beats pair of {ranks}.", { hand, ranks });
    case "high_card":
      return say("{hand} beats {rank} high.", { hand, rank });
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
