import { expect, test } from "vitest";
import { stopwatch } from "./words";

test("a time is rounded as the server rounds it", () => {
  const times = [10_850, 10_851, 10_750, 59_960, 72_900];
  expect(times.map(stopwatch)).toEqual(["10.8 s", "10.9 s", "10.8 s", "1:00", "1:12"]);
});
