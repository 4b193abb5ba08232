// What the table says, in a player's words.
import type { Refused } from "../net/protocol";
import { cardName, groupName, type Look, rankName } from "./art/faces";
import { colourOf, numberOf } from "./rules";
import type { BlitzRules, BlitzTable, Layout, Play } from "./types";

const capital = (text: string) => text.charAt(0).toUpperCase() + text.slice(1);
const an = (word: string) => `${/^(a|8|11)/.test(word) ? "an" : "a"} ${word}`;
export const cards = (count: number) => `${count} card${count === 1 ? "" : "s"}`;

export const NOT_YET = "Not yet! Wait for “Go”.";
export const HANDICAP = "Your handicap: a short wait between plays.";
export const NO_WOOD = "You have no cards left to flip.";

const ALTERNATE: Record<string, string> = {
  boy: "A boy must go on a girl.",
  girl: "A girl must go on a boy.",
  warm: "Red and yellow go on blue or green.",
  cool: "Blue and green go on red or yellow.",
  red: "A red card goes on a black one.",
  black: "A black card goes on a red one.",
};

export function whyNoFit(play: Play, layout: Layout, rules: BlitzRules, look: Look): string {
  const number = numberOf(play.card);
  const rank = (of: number) => an(rankName(of, look));
  if (play.to === "dutch") {
    const needed = cardName(colourOf(play.card) + (number - 1), look);
    return `${capital(cardName(play.card, look))} needs ${an(needed)} in the middle.`;
  }
  const top = layout.posts[play.pile ?? -1]?.at(-1);
  if (number === 1) return `${capital(rank(1))} goes in the middle, never on a post pile.`;
  if (!top) return "Only your Blitz pile fills an empty space.";
  if (rules.building === "none") return "In this game, cards go only to the middle.";
  if (numberOf(top) <= 2) return `Nothing goes on ${rank(numberOf(top))} here.`;
  if (numberOf(top) !== number + 1) {
    return `Post piles count down: ${rank(numberOf(top))} takes ${rank(numberOf(top) - 1)}.`;
  }
  return ALTERNATE[groupName(play.card, look)] ?? "";
}

export function margin(ms: number): string {
  return ms < 1 ? "a hair" : `${Math.round(ms)}\u00a0ms`;
}

/** Null where the screen already says it, or where a partner simply took the same card. */
export function whyRefused(refused: Refused, winner: string | undefined): string | null {
  if (winner !== undefined)
    return `${winner} got there first, by ${margin(refused.margin_ms ?? 0)}`;
  switch (refused.reason) {
    case "not_available":
    case "round_over":
    case "paused":
      return null;
    case "no_fit":
      return "That pile changed before your card landed.";
    case "not_started":
      return NOT_YET;
    case "too_fast":
      return "Too quick! Try that again.";
    case "not_seated":
      return "You are not in this round.";
    default:
      return refused.message ?? "That move did not count.";
  }
}

export function stallNotice({ stall }: BlitzTable, rules: BlitzRules): string | null {
  if (!stall) return null;
  if (stall.kind === "dead") return "No card can ever be played. The round is ending.";
  return `Everyone is stuck! ${rules.stall === "shuffle" ? "Shuffling" : "Shifting"} the hands…`;
}

export const remedyNotice = (rules: BlitzRules): string =>
  rules.stall === "shuffle"
    ? "Hands shuffled. Flip again!"
    : "Top card moved to the bottom. Flip again!";

/** A headline and the line under it. `who` is null for the viewer's own seat. */
export function endingWords({ ended }: BlitzTable, who: string | null): [string, string] {
  if (ended === "blitz") return ["Blitz!", `${who ?? "You"} went out`];
  if (ended === "false_call") return ["False call!", `${who ?? "You"} still had Blitz cards`];
  return ["Stalled", "The round is scored as it stands"];
}
