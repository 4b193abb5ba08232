import { expect, test } from "vitest";
import { placed, podiumSteps } from "./places";

const seats = (...totals: number[]) => totals.map((total) => ({ total, can_win: true }));

test("equal totals share a step, and the next one stays empty", () => {
  expect(podiumSteps(placed(seats(10, 80, 10, 3), 1))).toEqual([
    [1, [1]],
    [2, [0, 2]],
  ]);
  expect(podiumSteps(placed(seats(7, 7, -2)))).toEqual([
    [1, [0, 1]],
    [3, [2]],
  ]);
});

test("a seat that cannot win comes last and has no place, unless it has won already", () => {
  const table = [{ total: 0, can_win: false }, ...seats(-9, -4)];
  expect(placed(table)).toEqual([
    { number: 2, place: 1 },
    { number: 1, place: 2 },
    { number: 0, place: null },
  ]);
  expect(placed(table, 0).map(({ place }) => place)).toEqual([1, 2, 3]);
});
