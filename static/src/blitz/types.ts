// Dutch Blitz as it goes over the wire.
import type { MoveEvent } from "../net/protocol";

export type Colour = "R" | "B" | "G" | "Y";
/** A colour and a number: "R1" … "Y13". */
export type Card = string;
export type Building = "boy_girl" | "warm_cool" | "none";

/** `state.rules`. A layout's own `posts` say how many post piles were dealt. */
export type BlitzRules = {
  target: number;
  posts: number;
  blitz_size: number;
  highest: number;
  building: Building;
  post_moves: "card" | "pile" | "run";
  empty_post: "blitz" | "any";
  stall: "rotate" | "shuffle";
  call: "auto" | "manual";
  teams: boolean;
  max_rounds: number | null;
  countdown_s: number;
  fair_ms: number;
};

/** `seats[i].handicap` */
export interface Handicap {
  blitz_size?: number | null;
  /** After a play, the seat's next is refused as `too_fast` for this long. Flips are free. */
  wait_ms?: number;
}

/** What everyone sees of one seat's cards. */
export interface Layout {
  /** Null with cards left only in a prediction that has run ahead of `blitz_next`. */
  blitz: Card | null;
  blitz_left: number;
  /** Each pile lists its bottom card first. */
  posts: Card[][];
  waste: Card | null;
  hand_left: number;
  /** How many of the seat's cards are in the Dutch piles. */
  dutch: number;
}

/**
 * What only the seat knows; each list is top first. The server sends it again only when a new
 * card comes into `blitz_next`: after any other move of the seat, `applyMove` gives it.
 */
export interface Mine {
  hand: Card[];
  waste: Card[];
  /** Up to two cards under the Blitz pile's top. */
  blitz_next: Card[];
}

export type Ending = "blitz" | "false_call" | "stalled";

export interface Stall {
  /** The play time at which the remedy is applied, or a dead round ends. */
  at: number;
  kind: "stuck" | "dead";
}

/** `state.table`, less the room's `TableClock`. */
export interface BlitzTable {
  /** Each Dutch pile's top card, in the order the piles were started. */
  dutch: Card[];
  /** One a seat; null for a seat that sits out. */
  layouts: (Layout | null)[];
  /** Null for a watcher, and for a seat that sits out. */
  mine: Mine | null;
  stall: Stall | null;
  /** The seats now voting that the table is stuck. */
  votes: number[];
  /** Votes carried since the last progress. The third ends the round. */
  votes_carried: number;
  /** How often the stall remedy has been applied in this round. */
  remedies: number;
  ended: Ending | null;
  by: number | null;
}

export type Flip = { do: "flip"; hand_left?: number };
/** To move several cards from a post pile, name the lowest-lying of them. */
export type Play = { do: "play"; card: Card; to: "dutch" | "post"; pile?: number };
export type Call = { do: "call" };
export type Move = Flip | Play | Call;

/** `pile` is where the card landed; `layout` is the seat's afterwards. */
export type BlitzEvent = MoveEvent & { layout: Layout } & (
    | { do: "flip" }
    | { do: "call" }
    | { do: "play"; card: Card; to: "dutch" | "post"; pile: number }
  );

export type Reason = "round_over" | "not_allowed" | "not_available" | "no_fit";

export interface BlitzScore {
  dutch: number;
  blitz_left: number;
  points: number;
  total: number;
}
