// Which sound goes with which moment.
import { sound } from "../../device/sound";
import { Beat } from "./scene";
import type { DuelView, Side } from "./types";

export function soundDeal(table: DuelView, me: Side | null): void {
  sound("deal");
  if (table.turn === me) sound("turn");
}

export function soundBeat({ turn, stage, outcome }: DuelView, beat: Beat, me: Side | null): void {
  const myMove = me !== null && turn === me;
  if (beat === Beat.Chase) sound(myMove ? "turn" : "deal");
  else if (beat === Beat.Meeting) sound("go");
  else if (beat === Beat.Betting) {
    sound(stage === "stake" ? "deal" : "chips");
    if (myMove && stage !== "stake") sound("turn");
  } else if (beat < Beat.BestFive) sound("flip");
  else if (beat === Beat.Paid && outcome && outcome.winner !== null) {
    sound("chips");
    sound(me === null || outcome.winner === me ? "triumph" : "lose");
  }
}
