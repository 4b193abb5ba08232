// As much of the rules as the table needs to light squares and offer stakes. The server decides.
import type { Card, DuelRules, DuelView, Side, Square } from "./types";

export const SIZE = 10;
const RANKS = "A23456789TJQK";

// biome-ignore format: a row a kind
const WAYS: Record<"diagonal" | DuelRules["even_moves"], Square[]> = {
  diagonal: [[1, 1], [1, -1], [-1, 1], [-1, -1]],
  north_south: [[0, 1], [0, -1]],
  straight: [[0, 1], [0, -1], [1, 0], [-1, 0]],
};

export const other = (side: Side): Side => (side ? 0 : 1);

/** On the grid: ace 1 to king 13. */
export const value = (card: Card): number => RANKS.indexOf(card.charAt(0)) + 1;
/** In a hand: two 2 to ace 14. */
export const height = (card: Card): number => (value(card) === 1 ? 14 : value(card));
export const stride = (card: Card): number => Math.floor(value(card) / 3);

export const ways = (card: Card, evenMoves: DuelRules["even_moves"]): Square[] =>
  WAYS[value(card) % 2 ? "diagonal" : evenMoves];

export const distance = (a: Square, b: Square): number =>
  Math.max(Math.abs(a[0] - b[0]), Math.abs(a[1] - b[1]));

export const same = (a: Square, b: Square): boolean => distance(a, b) === 0;

/** The squares to which a card can move a token. */
export function reach(
  card: Card,
  [x, y]: Square,
  rival: Square,
  evenMoves: DuelRules["even_moves"],
): Square[] {
  const squares: Square[] = [];
  for (const [dx, dy] of ways(card, evenMoves)) {
    for (let step = 1; step <= stride(card); step++) {
      const square: Square = [x + dx * step, y + dy * step];
      if (square.some((part) => part < 0 || part >= SIZE) || same(square, rival)) break;
      squares.push(square);
    }
  }
  return squares;
}

export function mostStake({ chips }: DuelView, side: Side, rules: DuelRules): number {
  return rules.no_limit ? chips[side] : Math.min(...chips);
}

/** How many turns, this one included, until a duel starts anyway. */
export function turnsToForcedDuel({ turns }: DuelView, rules: DuelRules): number {
  return rules.forced_duel ? 2 * rules.forced_duel - turns : Infinity;
}

/** Pairs and better first, then from high to low. */
export function inOrder(hand: readonly Card[]): Card[] {
  const alike = (card: Card) => hand.filter((each) => value(each) === value(card)).length;
  return [...hand].sort((a, b) => alike(b) - alike(a) || height(b) - height(a) || (a < b ? -1 : 1));
}
