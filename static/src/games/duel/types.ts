// Duel Poker's messages, generated from the server's structs, and the table's names for their parts.
import type { Messages, TableState } from "../../net/feed";
import type * as wire from "../../net/generated/duel";

export type {
  CardPlay,
  DuelEvent,
  DuelMove,
  DuelRules,
  HandView,
  Trail,
} from "../../net/generated/duel";

/** Like "Ah" or "Tc". */
export type Card = string;
/** From the south-west corner. */
export type Square = wire.Trail["from"];
export type Side = 0 | 1;

type OfTwo<Field> = Field extends (infer Each)[]
  ? [Each, Each]
  : Field extends number
    ? Side
    : Field;

/** A duel has two seats, so these fields' lists are pairs and their numbers are sides. */
type BySide<Struct, Fields extends keyof Struct> = {
  [Name in keyof Struct]: Name extends Fields ? OfTwo<Struct[Name]> : Struct[Name];
};

export type Outcome = BySide<wire.OutcomeView, "winner" | "shown">;

export type DuelView = BySide<
  Omit<wire.DuelView, "last" | "outcome">,
  "tokens" | "chips" | "turn" | "first" | "trails" | "attacker" | "staked" | "open"
> & { last: BySide<wire.LastMove, "seat"> | null; outcome: Outcome | null };

export type DuelState = TableState<DuelView, wire.DuelRules, wire.DuelHandicap>;

export interface DuelMessages extends Messages {
  state: DuelState;
  event: wire.DuelEvent;
  move: wire.DuelMove;
}
