// Everything that the table draws, and everything that a player can do to it.
import type { Draft } from "./draft";
import type { Card, DuelMove, DuelRules, DuelState, DuelView, Side, Square } from "./types";

/** The server settles a duel at once. The table tells it in these beats. */
export enum Beat {
  Chase,
  /** The attacker's stack is still arriving. */
  Meeting,
  Betting,
  Hands,
  FirstCard,
  SecondCard,
  ThirdCard,
  BestFive,
  Paid,
}

/** Milliseconds from the move, and the beat that begins then. */
export type Script = readonly (readonly [number, Beat])[];

export function scriptFor({ stage, outcome }: DuelView): Script {
  if (stage === "chase") return [[0, Beat.Chase]];
  if (outcome?.ended === "abandoned") return [[0, Beat.Paid]];
  // biome-ignore format: a timeline
  if (outcome?.shown) return [
    [0, Beat.Hands], [1100, Beat.FirstCard], [1850, Beat.SecondCard], [2700, Beat.ThirdCard],
    [3400, Beat.BestFive], [4200, Beat.Paid],
  ];
  // biome-ignore format: a timeline
  if (outcome) return [[0, Beat.BestFive], [600, Beat.Paid]];
  // biome-ignore format: a timeline
  if (stage === "stake") return [[0, Beat.Meeting], [1000, Beat.Betting]];
  return [[0, Beat.Betting]];
}

export interface Remark {
  reaction: string;
  seat: number | null;
  text: string;
}

export interface Scene {
  state: DuelState;
  table: DuelView;
  rules: DuelRules;
  seat(side: Side): DuelState["seats"][number];
  /** Null for a watcher. */
  me: Side | null;
  /** Who sits at the bottom of the screen. */
  near: Side;
  beat: Beat;
  /** The last move has just been made, rather than found on arriving or seeking. */
  fresh: boolean;
  /** Set while it is my turn in the chase. */
  draft: Draft | null;
  /** It is my move, and none is on its way to the server. */
  mayAct: boolean;
  /** Why the last thing tried did not work. */
  trouble: string | null;
  remarks: readonly Remark[];
  /** The room's clock; null in a replay, where nobody is waited for. */
  now: (() => number) | null;
}

export interface Actions {
  tapCard(card: Card): void;
  moveTo(square: Square): void;
  /** A tap or a drop on the board that reached no square. */
  miss(): void;
  undo(): void;
  send(move: DuelMove): void;
  ready(): void;
}

/** A stack keeps its chips until they are seen to change hands. */
export function chipsShown({ table, beat }: Scene, side: Side): number {
  const { outcome, chips } = table;
  if (!outcome || beat === Beat.Paid) return chips[side];
  return chips[side] + (outcome.winner === side ? -outcome.won : outcome.won);
}

/** A seat's cards, if they can be seen from here. */
export function heldBy({ table, me, state }: Scene, side: Side) {
  if (state.phase === "paused") return null;
  return table.outcome?.shown?.[side] ?? (side === me ? table.mine : table.open?.[side]) ?? null;
}
