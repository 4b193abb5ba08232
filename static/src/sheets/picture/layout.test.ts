import { expect, test } from "vitest";
import type { Placing } from "../../net/generated/http";
import { ABOVE_ROWS, BELOW_ROWS, layOut, stepsOf, sum, wordsHeight } from "./layout";

const AWARD = { key: "", title: "", line: "", emblem: "" };
const placing = (place: number | null, ...names: string[]) =>
  ({ place, names, deck: names.join(), award: AWARD }) as Placing;

test("every row has room for its words, and all are inside the picture", () => {
  for (let seats = 2; seats <= 12; seats++) {
    for (let pairs = 0; pairs <= seats; pairs++) {
      const placings = Array.from({ length: seats }, (_, seat) =>
        seat < pairs ? placing(1, "A", "B") : placing(1, "A"),
      );
      const { height, rows, sizes } = layOut(placings);
      expect(ABOVE_ROWS + sum(rows) + BELOW_ROWS).toBeLessThan(height + 0.01);
      for (const [seat, each] of placings.entries()) {
        expect(rows[seat]).toBeGreaterThan(wordsHeight(each, sizes));
      }
      if (seats + pairs <= 8) expect(height).toBe(630);
    }
  }
});

test("the steps hold the places as given, with a line for each partner", () => {
  const placings = [placing(1, "A", "B"), placing(1, "C"), placing(3, "D"), placing(null, "E")];
  expect(stepsOf(placings)).toEqual([
    { place: 1, decks: ["A,B", "C"], lines: ["A", "B", "C"] },
    { place: 3, decks: ["D"], lines: ["D"] },
  ]);
});

test("a crowded step counts those whom it cannot name", () => {
  const [step] = stepsOf([..."ABCDEF"].map((name) => placing(1, name)));
  expect(step?.lines).toEqual(["A", "B", "C", "+3"]);
});
