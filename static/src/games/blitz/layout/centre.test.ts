import { expect, test } from "vitest";
import { type Occupant, settle } from "./centre";

/** The places of a two-deck table after each of these lists of Dutch piles in turn. */
function placesAfter(...tables: string[]): string {
  const empty: Occupant[] = Array(8).fill(null);
  const places = tables.reduce((before, dutch) => settle(before, dutch.split(" ")), empty);
  return places.map((occupant) => occupant?.card ?? "-").join(" ");
}

test("a pile takes the first free place of its colour", () => {
  expect(placesAfter("Y1", "Y1 R1", "Y1 R1 Y1")).toBe("R1 - - - - - Y1 Y1");
});

test("of two equal piles, the one that was played on grows", () => {
  expect(placesAfter("R3 R3", "R3 R4")).toBe("R3 R4 - - - - - -");
  expect(placesAfter("R3 R3", "R4 R3")).toBe("R4 R3 - - - - - -");
});

test("a predicted pile stays put when another 1 turns out to have come first", () => {
  expect(placesAfter("R1", "R2", "R1 R2")).toBe("R2 R1 - - - - - -");
  expect(placesAfter("R1", "G1 R1")).toBe("R1 - - - G1 - - -");
});

test("a card that is taken back uncovers the one beneath, in the same place", () => {
  expect(placesAfter("B2 B5", "B2 B6", "B2 B5")).toBe("- - B2 B5 - - - -");
});
