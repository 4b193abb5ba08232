import { expect, test } from "vitest";
import { cardAt, rect } from "../layout/rect";
import type { PlayRules } from "../rules";
import { aimDrop } from "./aim";

const RULES: PlayRules = {
  building: "boy_girl",
  post_moves: "pile",
  empty_post: "blitz",
  call: "auto",
};
const POSTS = [0, 70, 140].map((x) => rect(x, 210, 64, 130));
const BLITZ = cardAt(70, 350, 64);
const PLACES = [cardAt(10, 10, 40), cardAt(200, 10, 40)];

/** Lets go of a card, held by its middle. Posts list their bottom card first. */
function drop(held: string, [x, y]: number[], dutch: string[], posts = "Y9, G5, R2") {
  const piles = posts.split(", ").map((post) => post.split(" "));
  const from = piles.findIndex((post) => post.includes(held));
  const blitz = from < 0 ? held : "B10";
  const layout = { blitz, blitz_left: 5, posts: piles, waste: null, hand_left: 9, dutch: 0 };
  const ground = {
    felt: rect(0, 0, 300, 200),
    dutch: PLACES,
    posts: POSTS,
    home: POSTS[from] ?? BLITZ,
  };
  const hand = { finger: { x, y }, card: cardAt(x - 32, y - 44, 64) };
  const aim = aimDrop(RULES, { dutch, layout }, held, hand, ground);
  if (!aim) return "home";
  const { card, to, pile } = aim.play;
  return aim.fits ? `${card} to ${to} ${pile}` : `no fit on ${to}`;
}

test("a drop anywhere in the middle finds the pile that fits", () => {
  expect(drop("R4", [20, 20], ["B3", "R3"])).toBe("R4 to dutch 1");
});

test("of two piles that fit, the nearer takes the card", () => {
  expect(drop("R4", [40, 150], ["R3", "R3"])).toBe("R4 to dutch 0");
  expect(drop("R4", [180, 150], ["R3", "R3"])).toBe("R4 to dutch 1");
});

test("a near miss still lands, and a wide one goes home", () => {
  expect(drop("R4", [320, 100], ["R3"])).toBe("R4 to dutch 0");
  expect(drop("R4", [150, 260], [])).toBe("R4 to post 1");
  expect(drop("R4", [300, 300], ["R3"])).toBe("home");
});

test("a drop squarely on a pile that does not fit is refused, not sent next door", () => {
  expect(drop("R4", [172, 260], [])).toBe("no fit on post");
  expect(drop("R4", [100, 195], [])).toBe("no fit on dutch");
});

test("a card let go over its own pile stays there, however near the middle", () => {
  expect(drop("R2", [170, 215], ["R1"])).toBe("home");
});

test("the top card of a pile brings the whole pile when only that fits", () => {
  expect(drop("G7", [30, 260], [], "Y9, R8 G7, R2")).toBe("R8 to post 0");
});

test("a whole pile dropped in the middle plays its top card", () => {
  expect(drop("R8", [100, 100], ["G6"], "Y9, R8 G7, R2")).toBe("G7 to dutch 0");
});
