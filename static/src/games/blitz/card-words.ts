// What a card is called, and why it does not fit. Articles and capitals differ from card to card,
// so each case has a sentence of its own.
import { suitName } from "../../art/suits";
import { say } from "../../words/say";
import { type Group, groupOn, type Look, suitOf } from "./art/faces";
import { colourOf, numberOf } from "./rules";
import type { BlitzRules, Card, LayoutView, Play } from "./types";

function rankName(number: number): string | number {
  if (number === 1) return say("ace");
  if (number === 11) return say("jack");
  if (number === 12) return say("queen");
  return number === 13 ? say("king") : number;
}

const suitOn = (card: Card, look: Look) => suitName(suitOf(colourOf(card), look.building));

/** "red 4", or "4 of hearts". */
export function cardName(card: Card, look: Look): string {
  const number = numberOf(card);
  if (look.playingCards) {
    return say("{rank} of {suit}", { rank: rankName(number), suit: suitOn(card, look) });
  }
  switch (colourOf(card)) {
    case "R":
      return say("red {number}", { number });
    case "B":
      return say("blue {number}", { number });
    case "G":
      return say("green {number}", { number });
    case "Y":
      return say("yellow {number}", { number });
  }
}

/** "red 4 on green 5", for a pile listed bottom first; "" for an empty one. */
export const pileName = (pile: Card[], look: Look): string =>
  pile
    .map((card) => cardName(card, look))
    .reduce((under, card) => (under ? say("{card} on {under}", { card, under }) : card), "");

function needsColour(card: Card): string {
  const numbers = { number: numberOf(card), below: numberOf(card) - 1 };
  switch (colourOf(card)) {
    case "R":
      return say("Red {number} needs a red {below} in the middle.", numbers);
    case "B":
      return say("Blue {number} needs a blue {below} in the middle.", numbers);
    case "G":
      return say("Green {number} needs a green {below} in the middle.", numbers);
    case "Y":
      return say("Yellow {number} needs a yellow {below} in the middle.", numbers);
  }
}

function needsSuit(number: number, suit: string): string {
  switch (number) {
    case 2:
      return say("2 of {suit} needs an ace of {suit} in the middle.", { suit });
    case 9:
      return say("9 of {suit} needs an 8 of {suit} in the middle.", { suit });
    case 11:
      return say("Jack of {suit} needs a 10 of {suit} in the middle.", { suit });
    case 12:
      return say("Queen of {suit} needs a jack of {suit} in the middle.", { suit });
    case 13:
      return say("King of {suit} needs a queen of {suit} in the middle.", { suit });
    default:
      return say("{number} of {suit} needs a {below} of {suit} in the middle.", {
        number,
        below: number - 1,
        suit,
      });
  }
}

/** What a post pile with this number on top would take. */
function postTakes(number: number, { playingCards }: Look): string {
  if (playingCards) {
    if (number === 1) return say("Nothing goes on an ace here.");
    if (number === 11) return say("Post piles count down: a jack takes a 10.");
    if (number === 12) return say("Post piles count down: a queen takes a jack.");
    if (number === 13) return say("Post piles count down: a king takes a queen.");
  }
  if (number <= 2) return say("Nothing goes on a {number} here.", { number });
  const numbers = { number, below: number - 1 };
  if (number === 8 || number === 11) {
    return say("Post piles count down: an {number} takes a {below}.", numbers);
  }
  return number === 9 || number === 12
    ? say("Post piles count down: a {number} takes an {below}.", numbers)
    : say("Post piles count down: a {number} takes a {below}.", numbers);
}

const ALTERNATE: Record<Group, () => string> = {
  boy: () => say("A boy must go on a girl."),
  girl: () => say("A girl must go on a boy."),
  warm: () => say("Red and yellow go on blue or green."),
  cool: () => say("Blue and green go on red or yellow."),
  red: () => say("A red card goes on a black one."),
  black: () => say("A black card goes on a red one."),
};

export function whyNoFit(
  { card, to, pile }: Play,
  layout: LayoutView,
  rules: Pick<BlitzRules, "building">,
  look: Look,
): string {
  const number = numberOf(card);
  if (to === "dutch") {
    return look.playingCards ? needsSuit(number, suitOn(card, look)) : needsColour(card);
  }
  if (number === 1) {
    return look.playingCards
      ? say("An ace goes in the middle, never on a post pile.")
      : say("A 1 goes in the middle, never on a post pile.");
  }
  const top = layout.posts[pile ?? -1]?.at(-1);
  if (!top) return say("Only your Blitz pile fills an empty space.");
  if (rules.building === "none") return say("In this game, cards go only to the middle.");
  if (numberOf(top) !== number + 1) return postTakes(numberOf(top), look);
  if (rules.building === "any_colour") {
    return look.playingCards
      ? say("A card goes on one of a different suit.")
      : say("A card goes on one of a different colour.");
  }
  return ALTERNATE[groupOn(card, look)]();
}
