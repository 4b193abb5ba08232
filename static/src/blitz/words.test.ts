import { expect, test } from "vitest";
import { suitOf } from "./art/faces";
import { COLOURS } from "./layout/centre";
import { RIVAL } from "./lesson/steps";
import { groupOf } from "./rules";
import type { BlitzRules } from "./types";
import { whyNoFit } from "./words";

function why(card: string, onto: string, building = "boy_girl", playingCards = false) {
  const play = { do: "play", card, to: onto === "middle" ? "dutch" : "post", pile: 0 } as const;
  const look = { building, playingCards, largePrint: false };
  return whyNoFit(play, { ...RIVAL, posts: [[onto]] }, { building } as BlitzRules, look);
}

test("a card that does not fit is told what would", () => {
  expect(why("R5", "middle")).toBe("Red 5 needs a red 4 in the middle.");
  expect(why("R5", "G9")).toBe("Post piles count down: a 9 takes an 8.");
  expect(why("R5", "B6")).toBe("A boy must go on a girl.");
  expect(why("R1", "G2")).toBe("A 1 goes in the middle, never on a post pile.");
});

test("the reason follows the room's rules and the player's faces", () => {
  expect(why("R5", "Y6", "warm_cool")).toBe("Red and yellow go on blue or green.");
  expect(why("R5", "G6", "none")).toBe("In this game, cards go only to the middle.");
  expect(why("R2", "middle", "boy_girl", true)).toBe(
    "2 of hearts needs an ace of hearts in the middle.",
  );
});

test.each(["boy_girl", "warm_cool"] as const)(
  "under %s, one group is the red suits",
  (building) => {
    const suits = (group: number) =>
      COLOURS.filter((colour) => groupOf(colour, building) === group)
        .map((colour) => suitOf(colour, building))
        .sort();
    expect([suits(0), suits(1)]).toEqual([
      ["diamonds", "hearts"],
      ["clubs", "spades"],
    ]);
  },
);
