import { expect, test } from "vitest";
import { keeping } from "./card-words";
import { Draft } from "./draft";
import type { Square } from "./types";

function draft(hand: string, rival: Square = [5, 9]): Draft {
  const mine = { hand: hand.split(" "), name: "" };
  return new Draft({ tokens: [[4, 0], rival], mine }, 0, "north_south");
}

function move(turn: Draft, card: string, to: Square): void {
  turn.tap(card);
  expect(turn.moveTo(to)).toBe(true);
}

test("a picked card reaches squares up to the rival, and no others", () => {
  const turn = draft("Qs 9d 5c As 2h", [4, 3]);
  turn.tap("Qs");
  expect(turn.targets.map(String)).toEqual(["4,1", "4,2"]);
  expect(turn.moveTo([5, 1])).toBe(false);
  expect(turn.plays).toEqual([]);
});

test("taps pick a card, play it on the spot, and take it back", () => {
  const turn = draft("Qs 9d 5c As 2h");
  turn.tap("9d");
  expect([turn.picked, turn.plays]).toEqual(["9d", []]);
  turn.tap("9d");
  expect([turn.picked, turn.plays]).toEqual([null, [{ card: "9d" }]]);
  turn.tap("9d");
  expect(turn.plays).toEqual([]);
});

test("a card that cannot move is played with one tap", () => {
  const turn = draft("Qs 9d 5c As 2h");
  turn.tap("2h");
  expect(turn.plays).toEqual([{ card: "2h" }]);
});

test("a drag with no card picked spares a pair", () => {
  const turn = draft("4s 4d Qc 8h 2h");
  turn.moveTo([4, 1]);
  expect(turn.plays).toEqual([{ card: "8h", to: [4, 1] }]);
});

test("taking back a move takes back the moves after it, but not the swaps", () => {
  const turn = draft("Qs 9d 5c As 2h");
  move(turn, "5c", [5, 1]);
  move(turn, "Qs", [5, 5]);
  turn.tap("2h");
  move(turn, "9d", [7, 7]);
  turn.tap("Qs");
  expect(turn.plays.map((play) => play.card)).toEqual(["5c", "2h"]);
  expect(turn.square).toEqual([5, 1]);
});

test("undo puts down the picked card before it takes back a play", () => {
  const turn = draft("Qs 9d 5c As 2h");
  move(turn, "Qs", [4, 4]);
  turn.tap("9d");
  turn.undo();
  expect([turn.picked, turn.square]).toEqual([null, [4, 4]]);
  turn.undo();
  expect(turn.square).toEqual([4, 0]);
});

test.each([
  ["", "nothing"],
  ["2h Ad 9c", "ace high"],
  ["Kd 6h 6c", "a pair of sixes"],
  ["9h 3c 9d 3s", "two pair"],
  ["Ah 7c 7d 7s", "three sevens"],
  ["Qh Qc Qd Qs", "four queens"],
])("keeping %j is keeping %s", (cards, words) => {
  expect(keeping(cards.split(" ").filter(Boolean))).toBe(`Keeping ${words}`);
});
