// Duel Poker on the wire. `app/games/duel/round.py` is the other end.
import type { TableClock } from "../net/protocol";

/** Like "Ah" or "Tc". */
export type Card = string;
/** From the south-west corner. */
export type Square = readonly [x: number, y: number];
export type Side = 0 | 1;
export type Pair<T> = readonly [T, T];

export interface Play {
  card: Card;
  /** Left out, the card is played without moving. */
  to?: Square;
}

export type Move =
  | { do: "turn"; plays: readonly Play[] }
  | { do: "stake" | "raise"; chips: number }
  | { do: "match" | "fold" };

export interface DuelRules {
  chips: number;
  range: number;
  even_moves: "north_south" | "straight";
  no_limit: boolean;
  forced_duel: number;
  turn_s: number;
}

export interface Trail {
  from: Square;
  plays: readonly Play[];
}

export interface Held {
  hand: Card[];
  name: string;
}

export interface Outcome {
  ended: "showdown" | "tie" | "fold" | "abandoned";
  winner: Side | null;
  won: number;
  flop: Card[] | null;
  shown: Pair<Held & { five: Card[] }> | null;
}

export interface DuelView {
  tokens: Pair<Square>;
  chips: Pair<number>;
  turn: Side | null;
  stage: "chase" | "stake" | "answer" | "raised" | "over";
  first: Side;
  turns: number;
  moves: number;
  /** When the turn clock runs out, in play time. */
  due: number | null;
  last: ((Move | { do: "timeout" | "end" }) & { seat?: Side }) | null;
  /** Each seat's latest turn. */
  trails: Pair<Trail | null>;
  deck_left: number;
  attacker: Side | null;
  stake: number;
  staked: Pair<number>;
  outcome: Outcome | null;
  mine: Held | null;
  /** Both hands, in the replay of a game that is over. */
  open?: Pair<Held> | null;
}

export type DuelTable = DuelView & TableClock;
