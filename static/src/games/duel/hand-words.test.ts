import { expect, test } from "vitest";
import { handName, whyItWins } from "./hand-words";
import type { HandView } from "./types";

const hand = (kind: HandView["kind"], five: string) => ({ kind, five: five.split(" ") });

const BEST_FIRST = [
  [hand("royal_flush", "As Ks Qs Js Ts"), "Royal flush"],
  [hand("straight_flush", "5d 4d 3d 2d Ad"), "Five-high straight flush"],
  [hand("four", "6s 6h 6d 6c Ks"), "Four sixes"],
  [hand("full_house", "9s 9d 9h 4c 4d"), "Full house, nines over fours"],
  [hand("flush", "Qh 9h 7h 4h 2h"), "Queen-high flush"],
  [hand("straight", "Ts 9h 8h 7c 6d"), "Ten-high straight"],
  [hand("three", "7s 7h 7d Ac 2d"), "Three sevens"],
  [hand("two_pair", "Ks Kh 4d 4c Ad"), "Two pair, kings and fours"],
  [hand("pair", "Js Jh 9d 4c 2d"), "Pair of jacks"],
  [hand("high_card", "As Jh 9d 4c 2d"), "Ace high"],
] as const;

test("every kind of hand has its name, alone and when beaten", () => {
  for (const [each, name] of BEST_FIRST) expect(handName(each)).toBe(name);
  const [[royal], ...lesser] = BEST_FIRST;
  for (const [each, name] of lesser) {
    expect(whyItWins(royal, each)).toBe(`Royal flush beats ${name.toLowerCase()}.`);
  }
});

test("a name with a comma in it is closed by another", () => {
  expect(whyItWins(BEST_FIRST[7][0], BEST_FIRST[9][0])).toBe(
    "Two pair, kings and fours, beats ace high.",
  );
});

test("hands of one name are told apart by a side card", () => {
  expect(whyItWins(hand("pair", "Jd Jc Ad 4h 2s"), BEST_FIRST[8][0])).toBe(
    "Pair of jacks each: the higher side card wins.",
  );
});
