// The lesson's deal, and the five moves that win it.
import { cardName, type Look, rankName } from "../art/faces";
import type { Position } from "../rules";
import type { Layout, Move } from "../types";

export const DEAL: Position = {
  dutch: [],
  layout: {
    blitz: "R1",
    blitz_left: 3,
    posts: [["R3"], ["G8"], ["Y10"]],
    waste: null,
    hand_left: 6,
    dutch: 0,
  },
  mine: { hand: ["G5", "B9", "R2", "Y9", "G2", "B3"], waste: [], blitz_next: ["B7", "Y4"] },
};

export const RIVAL: Layout = {
  blitz: "Y6",
  blitz_left: 7,
  posts: [["B10"], ["G4"], ["R9"]],
  waste: "B5",
  hand_left: 24,
  dutch: 0,
};

export interface Step {
  title: string;
  text: string;
  move: Move;
}

export function steps(look: Look): Step[] {
  const name = (card: string) => cardName(card, look);
  const kind = look.playingCards ? "suit" : "colour";
  const alternate = look.playingCards ? "red, black, red" : "girl, boy, girl";
  return [
    {
      title: `Start with ${look.playingCards ? "an" : "a"} ${rankName(1, look)}`,
      text: `The race is to empty your Blitz pile. Drag its ${name("R1")} to the middle.`,
      move: { do: "play", card: "R1", to: "dutch" },
    },
    {
      title: "Build down at home",
      text: `Your three post piles count down: ${alternate}. Drag the ${name("B7")} onto the 8.`,
      move: { do: "play", card: "B7", to: "post", pile: 1 },
    },
    {
      title: "Flip for more",
      text: "Nothing fits? Tap your face-down hand to turn over three cards.",
      move: { do: "flip" },
    },
    {
      title: "Build up in the middle",
      text: `Middle piles count up in one ${kind}, and anyone may add to them. Just tap the ${name("R2")}.`,
      move: { do: "play", card: "R2", to: "dutch" },
    },
    {
      title: "Go out!",
      text: `Play the ${name("R3")}. Your last Blitz card will fill its gap, and that ends the round.`,
      move: { do: "play", card: "R3", to: "dutch" },
    },
  ];
}

export const FAREWELL = {
  title: "That’s a Blitz!",
  text: "Each card in the middle scores 1, and each Blitz card left costs 2. There are no turns: be quick!",
};
