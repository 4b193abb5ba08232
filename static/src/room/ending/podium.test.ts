import { expect, test } from "vitest";
import { podiumSteps } from "./podium";

const placed = (...places: (number | null)[]) =>
  places.map((place, seat) => ({ seat, place, unplaced: null }));

test("equal totals share a step, and the next one stays empty", () => {
  expect(podiumSteps(placed(2, 1, 2, 4))).toEqual([
    [1, [1]],
    [2, [0, 2]],
  ]);
  expect(podiumSteps(placed(1, 1, 3, null))).toEqual([
    [1, [0, 1]],
    [3, [2]],
  ]);
});
