import { execFileSync } from "node:child_process";
import { existsSync } from "node:fs";
import { beforeAll, expect, test } from "vitest";
import { pointsOf } from "./points";
import { applyMove, legalPlays, type Position } from "./rules";
import type { BlitzMove, BlitzRules, BlitzView } from "./types";

interface Case {
  rules: BlitzRules;
  before: Position;
  move: BlitzMove;
  legal?: string[];
  reason?: string;
  after?: Position;
  pile?: number | null;
  ends?: BlitzView["ended"];
  mine_sent?: boolean;
  seat?: number;
  dutch_by?: number[];
  points?: number;
}

let cases: Case[];

beforeAll(() => {
  const python = existsSync(".venv/bin/python") ? ".venv/bin/python" : "python";
  const printed = execFileSync(python, ["-m", "tests.games.blitz.browser_cases"], {
    encoding: "utf8",
    maxBuffer: 2 ** 28,
  });
  // Frozen, so that a rule which changed its arguments would throw.
  cases = JSON.parse(printed, (_key, value) => Object.freeze(value));
}, 120_000);

test("the browser refuses what the engine refuses, for the same reason", () => {
  const refused = cases.filter((each) => each.reason);
  expect(new Set(refused.map((each) => each.reason)).size).toBe(3);
  for (const { rules, before, move, reason } of refused) {
    expect(applyMove(rules, before, move)).toEqual({ ok: false, reason });
  }
}, 60_000);

test("the browser predicts all of a move but the card that the server then sends", () => {
  const allowed = cases.filter((each) => each.after);
  expect(new Set(allowed.map((each) => each.ends)).size).toBe(3);
  for (const { rules, before, move, after, pile, ends, mine_sent } of allowed) {
    const position = structuredClone(after);
    if (mine_sent) position?.mine.blitz_next.pop();
    expect(applyMove(rules, before, move)).toEqual({
      ok: true,
      position,
      pile: pile ?? undefined,
      ends: ends ?? undefined,
    });
  }
}, 60_000);

test("live points are what the engine would score", () => {
  const allowed = cases.filter((each) => each.after);
  expect(new Set(allowed.map(({ rules }) => rules.blitz_penalty)).size).toBeGreaterThan(1);
  for (const { rules, after, ends, seat, dutch_by, points } of allowed) {
    const layouts = Array(seat + 1).fill(after.layout);
    const shown = { dutch: after.dutch, dutchBy: dutch_by, layouts };
    expect(pointsOf(seat, rules, shown, { ended: ends, by: ends ? seat : null })).toBe(points);
  }
}, 60_000);

test("the browser lists exactly the plays that the engine allows", () => {
  const listed = cases.filter((each) => each.legal);
  expect(listed.filter((each) => each.legal?.length).length).toBeGreaterThan(100);
  for (const { rules, before, legal } of listed) {
    const plays = legalPlays(rules, before).map(({ card, to, pile }) => `${card} ${to} ${pile}`);
    expect(plays.sort()).toEqual(legal);
  }
}, 60_000);

test("a chain of plays that outruns the known Blitz cards leaves the top unknown", () => {
  const rules = {
    building: "none",
    post_moves: "card",
    empty_post: "blitz",
    call: "auto",
  } as const;
  let position: Position = {
    dutch: [],
    layout: { blitz: "R1", blitz_left: 9, posts: [["R4"]], waste: null, hand_left: 0, dutch: 0 },
    mine: { hand: [], waste: [], blitz_next: ["R2", "R3"] },
  };
  for (const card of ["R1", "R2", "R3", "R4"]) {
    const outcome = applyMove(rules, position, { do: "play", card, to: "dutch" });
    if (outcome.ok) position = outcome.position;
  }
  expect(position.dutch).toEqual(["R4"]);
  expect(position.layout).toMatchObject({ blitz: null, blitz_left: 5, posts: [[]] });
});
