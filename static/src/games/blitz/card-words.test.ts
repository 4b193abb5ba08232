import { expect, test } from "vitest";
import { suitOf } from "./art/faces";
import { pileName, whyNoFit } from "./card-words";
import { COLOURS } from "./layout/centre";
import { RIVAL } from "./lesson/steps";
import { groupOf } from "./rules";
import type { Building } from "./types";

function why(card: string, onto: string, building: Building = "boy_girl", playingCards = false) {
  const play = { do: "play", card, to: onto === "middle" ? "dutch" : "post", pile: 0 } as const;
  const look = { building, playingCards, largePrint: false };
  return whyNoFit(play, { ...RIVAL, posts: [[onto]] }, { building }, look);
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

test.each([
  ["G1", false, "Nothing goes on a 1 here."],
  ["G1", true, "Nothing goes on an ace here."],
  ["G2", true, "Nothing goes on a 2 here."],
  ["G8", false, "Post piles count down: an 8 takes a 7."],
  ["G11", false, "Post piles count down: an 11 takes a 10."],
  ["G12", false, "Post piles count down: a 12 takes an 11."],
  ["G13", false, "Post piles count down: a 13 takes a 12."],
  ["G12", true, "Post piles count down: a queen takes a jack."],
])("a post pile topped by %s has the right article", (top, playingCards, words) => {
  expect(why("R5", top, "boy_girl", playingCards)).toBe(words);
});

test("a pile is read from its top down", () => {
  const look = { building: "boy_girl", playingCards: false, largePrint: false };
  expect(pileName(["G9", "B8", "Y7"], look)).toBe("yellow 7 on blue 8 on green 9");
  expect(pileName(["G12", "B11"], { ...look, playingCards: true })).toBe(
    "jack of diamonds on queen of clubs",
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
