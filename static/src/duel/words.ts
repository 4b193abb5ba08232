// What the table says, on the screen and to a screen reader.
import type { Draft } from "./draft";
import { distance, inOrder, other, stride, turnsToForcedDuel, value } from "./rules";
import { Beat, type Scene } from "./scene";
import type { Card, DuelRules, Outcome, Side, Square } from "./types";

const RANKS = "ace two three four five six seven eight nine ten jack queen king".split(" ");
const SUITS: Record<string, string> = { s: "spades", h: "hearts", d: "diamonds", c: "clubs" };
/** A forced duel is announced this many turns ahead. */
const WARNING_TURNS = 4;

const rankName = (card: Card): string => RANKS[value(card) - 1] ?? "";
const plural = (card: Card): string => `${rankName(card)}${value(card) === 6 ? "es" : "s"}`;

export const cardName = (card: Card): string => `${rankName(card)} of ${SUITS[card.charAt(1)]}`;
export const squareName = ([x, y]: Square): string => `${"abcdefghij"[x]}${y + 1}`;
export const counted = (count: number, noun: string): string =>
  `${count} ${noun}${count === 1 ? "" : "s"}`;

export function howItMoves(card: Card, evenMoves: DuelRules["even_moves"]): string {
  const steps = stride(card);
  if (!steps) return "does not move";
  const even = evenMoves === "straight" ? "in a straight line" : "up or down";
  const way = value(card) % 2 ? "diagonally" : even;
  return `moves ${steps > 1 ? "up to " : ""}${counted(steps, "square")} ${way}`;
}

/** What is left of a hand in the middle of a turn. Four cards make no straight or flush. */
export function keeping(kept: readonly Card[]): string {
  const [first, second, third, fourth] = inOrder(kept);
  const alike = (a?: Card, b?: Card) => a && b && value(a) === value(b);
  if (!first) return "Keeping nothing";
  if (alike(first, fourth)) return `Keeping four ${plural(first)}`;
  if (alike(first, third)) return `Keeping three ${plural(first)}`;
  if (alike(third, fourth)) return "Keeping two pair";
  return `Keeping ${alike(first, second) ? `a pair of ${plural(first)}` : `${rankName(first)} high`}`;
}

/** "You fold", or "Ben folds". */
function does(scene: Scene, side: Side, verb: string, thirdPerson = `${verb}s`): string {
  return side === scene.me ? `You ${verb}` : `${scene.seat(side).name} ${thirdPerson}`;
}

function meetingNotice(scene: Scene): string {
  const forced = distance(...scene.table.tokens) > scene.rules.range;
  const attack = does(scene, scene.table.attacker ?? 0, "attack");
  return `${forced ? "The chase has run out of turns. " : ""}${attack}!`;
}

export function verdict(scene: Scene, { winner, won, ended }: Outcome): string {
  if (winner === null) return ended === "tie" ? "Equal hands" : "Called off";
  if (!scene.table.chips[other(winner)]) return `${does(scene, winner, "take")} the last chip!`;
  return `${does(scene, winner, "win")} ${counted(won, "chip")}`;
}

export function notice(scene: Scene): string {
  const { table, beat, draft } = scene;
  if (scene.state.phase === "paused") return "Paused";
  if (table.outcome) return outcomeNotice(scene, table.outcome);
  if (beat === Beat.Meeting) return meetingNotice(scene);
  if (table.stage !== "chase") return bettingNotice(scene);
  const left = turnsToForcedDuel(table, scene.rules);
  if (draft && (draft.picked || draft.plays.length)) return draftNotice(scene, draft, left === 1);
  const next = draft ? "Your turn: pick a card." : `${scene.seat(table.turn ?? 0).name}’s turn.`;
  const when = left === 1 ? "after this turn" : `in ${left} turns`;
  return `${left <= WARNING_TURNS ? `Duel ${when}! ` : lastTurn(scene)}${next}`;
}

function lastTurn(scene: Scene): string {
  const { last } = scene.table;
  if (last?.seat === undefined) return "";
  if (last.do !== "turn") return `${does(scene, last.seat, "ran", "ran")} out of time. `;
  if (last.seat === scene.me) return "";
  const deed = last.plays.length ? `played ${counted(last.plays.length, "card")}` : "passed";
  return `${scene.seat(last.seat).name} ${deed}. `;
}

/** Whether ending the turn here starts a duel. */
export function attacks({ table, rules, near }: Scene, square: Square): boolean {
  const inRange = distance(square, table.tokens[other(near)]) <= rules.range;
  return inRange || turnsToForcedDuel(table, rules) === 1;
}

function draftNotice(scene: Scene, draft: Draft, forced: boolean): string {
  if (draft.picked) return "Choose a lit square, or the card again to swap it without moving.";
  if (forced) return "The duel starts when you end this turn.";
  if (attacks(scene, draft.square)) return "In range! You draw first, and then the duel starts.";
  return draft.kept.length ? "Play another card, or end your turn." : "Now end your turn.";
}

function bettingNotice(scene: Scene): string {
  const { stage, stake, chips, turn } = scene.table;
  const side = turn ?? 0;
  const mine = side === scene.me;
  if (stage === "stake") {
    return `${does(scene, side, "attack")}${mine ? ". How many chips?" : ", and is choosing a stake…"}`;
  }
  const bet =
    stage === "answer"
      ? `${does(scene, other(side), "stake")} ${stake}.`
      : `${does(scene, other(side), "raise")} to ${stake}.`;
  if (!mine) return `${bet} ${scene.seat(side).name} is deciding…`;
  if (stake > chips[side]) return `${bet} You cannot match that, so you must fold.`;
  return `${bet} Folding costs you 1 chip.`;
}

function outcomeNotice(scene: Scene, outcome: Outcome): string {
  const { winner, shown, ended } = outcome;
  if (ended === "abandoned") return "This duel was called off.";
  if (!shown) {
    const folder = other(winner ?? 0);
    const late = scene.table.last?.do === "timeout";
    const deed = late ? does(scene, folder, "ran", "ran") : does(scene, folder, "fold");
    return `${deed}${late ? " out of time" : ""}. No cards are shown.`;
  }
  if (scene.beat < Beat.BestFive) return `Showdown for ${counted(scene.table.stake, "chip")}!`;
  if (winner === null) return `${shown[0].name} each. No chips move.`;
  const [best, beaten] = [shown[winner].name, shown[other(winner)].name];
  if (best === beaten) return `${best} each: the higher side card wins.`;
  return `${best}${best.includes(",") ? "," : ""} beats ${beaten.toLowerCase()}.`;
}

/** What the eye gets from the board, and the notice leaves out. */
export function forTheEar(scene: Scene): string {
  const { table, beat } = scene;
  const { last, outcome } = table;
  if (outcome) {
    if (beat === Beat.Paid) return verdict(scene, outcome);
    const turned = outcome.flop?.[Math.min(beat, Beat.ThirdCard) - Beat.FirstCard];
    return turned ? cardName(turned) : "";
  }
  if (last?.do !== "turn" || last.seat === undefined || !last.plays.length) return "";
  const cards = last.plays.map((play) => cardName(play.card)).join(", ");
  const stands = `${does(scene, last.seat, "stand")} on ${squareName(table.tokens[last.seat])}`;
  return `Played: ${cards}. ${stands}, ${counted(distance(...table.tokens), "square")} away.`;
}
