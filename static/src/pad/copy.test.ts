import { expect, test } from "vitest";
import type { Entry, PadSetup, StoredPad } from "../net/generated/http";
import {
  afresh,
  blankCopy,
  type Copy,
  chosen,
  edited,
  heard,
  merged,
  padOf,
  withoutFirst,
} from "./copy";

const setup = (...guests: string[][]): PadSetup => ({
  seats: [["ana", null], ...guests].map(([id, name, member]) => ({ id, name, member })),
  preset: "classic",
  rules: {},
  room: null,
  stopped: false,
  played_on: null,
});
const TWO = setup(["oma", "Oma"]);

const entry = (dutch: number, other = "oma"): Entry => ({
  counts: Object.fromEntries(["ana", other].map((id) => [id, { dutch, blitz_left: 1, piles: 0 }])),
  false_call: null,
  deleted: false,
});

const stored = (rounds: Record<string, number>, seated = TWO) =>
  ({
    setup: seated,
    rounds: Object.entries(rounds).map(([id, dutch]) => ({ id, at: 5, entry: entry(dutch) })),
    started_at: 1,
    keeper: "Ana",
    mine: true,
  }) as StoredPad;

const add = (copy: Copy, id: string, now: Entry) =>
  edited(copy, { round: { id, was: null, now, after: padOf(copy).rounds.at(-1)?.id ?? null } });
const refused = (copy: Copy, status: number): Copy => ({ ...copy, refusal: { status, why: "" } });
const shown = (copy: Copy) => padOf(copy).rounds.map(({ entry }) => entry.counts.ana.dutch);
const sent = ({ queue }: Copy) => queue.map(({ round }) => round && [round.id, round.after]);

const FIRST = heard(blankCopy("pad"), stored({ r1: 1 }));
const TWO_AHEAD = add(add(FIRST, "mine2", entry(2)), "mine3", entry(3));

test.each([
  ["mine", [1, 2, 3], ["mine3", "theirs2"]],
  ["theirs", [1, 9, 3], ["mine3", "theirs2"]],
  ["both", [1, 9, 2, 3], ["mine3", "mine2"]],
] as const)("keeping %s of two second rounds leaves the third", (choice, rounds, last) => {
  const clashing = heard(refused(TWO_AHEAD, 409), stored({ r1: 1, theirs2: 9 }));
  expect(clashing.refusal).not.toBeNull();
  const settled = chosen(clashing, choice);
  expect([shown(settled), sent(settled).at(-1), settled.refusal]).toEqual([rounds, last, null]);
});

test("a round typed alike on two devices is one round", () => {
  const copy = heard(refused(TWO_AHEAD, 409), stored({ r1: 1, theirs2: 2 }));
  expect([shown(copy), copy.refusal]).toEqual([[1, 2, 3], null]);
});

test("a latecomer seated on two devices is one player, with the scores typed here", () => {
  const seated = edited(FIRST, { setup: { was: TWO, now: setup(["oma", "Oma"], ["here", "cy"]) } });
  const there = stored({ r1: 1 }, setup(["oma", "Oma"], ["there", "Cy"]));
  const pad = padOf(heard(refused(add(seated, "r2", entry(2, "here")), 422), there));
  expect(pad.setup.seats.map(({ id }) => id)).toEqual(["ana", "oma", "there"]);
  expect(Object.keys(pad.rounds[1].entry.counts)).toEqual(["ana", "there"]);
});

test("someone taken off elsewhere comes back if they have scores here", () => {
  const three = setup(["oma", "Oma"], ["cy", "Cy"]);
  const copy = add(heard(blankCopy("pad"), stored({}, three)), "r1", entry(1, "cy"));
  expect(heard(copy, stored({})).queue[0].setup).toEqual({ was: TWO, now: three });
});

test("a refused round is replaced by its correction, or given up without the next", () => {
  const copy = refused(TWO_AHEAD, 422);
  const mended = edited(copy, {
    round: { id: "mine2", was: entry(2), now: entry(7), after: null },
  });
  expect([shown(mended), sent(mended)]).toEqual([[1, 7, 3], sent(TWO_AHEAD)]);
  expect(sent(withoutFirst(copy))).toEqual([["mine3", "r1"]]);
});

test("a taller Blitz pile is sent ahead of the round that was refused for want of it", () => {
  const stop = { was: TWO, now: { ...TWO, stopped: true } };
  const taller = { was: stop.now, now: { ...stop.now, rules: { blitz_size: 14 } } };
  const copy = edited(refused(edited(TWO_AHEAD, { setup: stop }), 422), { setup: taller });
  expect(copy.queue.slice(0, 2).map(({ setup }) => setup)).toEqual([stop, taller]);
  expect([copy.queue.slice(2), copy.refusal]).toEqual([TWO_AHEAD.queue, null]);
});

test("a pad that the server has lost is sent again whole, with its times", () => {
  const again = afresh(TWO_AHEAD);
  expect(padOf(again)).toEqual(padOf(TWO_AHEAD));
  expect([again.stored, again.queue[0].at, again.queue[0].setup?.was]).toEqual([null, 1, null]);
});

test("a seat's member goes with the name that wins", () => {
  const was = setup(["a", "Ben", "ben"], ["b", "Cy", "cy"], ["c", "Di"]);
  const now = setup(["a", "Ben", "ben"], ["b", "Ed", "ed"], ["c", "Di"], ["d", "Flo", "flo"]);
  const held = setup(["a", "Benny", "ben"], ["b", "Gus", "gus"], ["c", "Di", "di"]);
  const members = (winner: "mine" | "theirs") =>
    merged({ was, now }, held, winner).seats.map(({ member }) => member);
  expect(members("mine")).toEqual([undefined, "ben", "ed", "di", "flo"]);
  expect(members("theirs")).toEqual([undefined, "ben", "gus", "di", "flo"]);
});

test("a member seated on two devices is one player, though renamed in between", () => {
  const now = setup(["oma", "Oma"], ["here", "Cy", "cy"]);
  const there = stored({ r1: 1 }, setup(["oma", "Oma"], ["there", "Cyril", "cy"]));
  const { seats } = padOf(heard(edited(FIRST, { setup: { was: TWO, now } }), there)).setup;
  expect(seats.map(({ id }) => id)).toEqual(["ana", "oma", "there"]);
});

test.each([
  ["respelled by the server", ["oma", "oma"], ["oma", "Oma", "m"], true],
  ["renamed in the room", ["oma", "Oma", "m"], ["oma", "Gran", "m"], true],
  ["given to someone else", ["oma", "Oma", "m"], ["oma", "Opa", "n"], false],
])("changing a seat that was %s is a conflict only in the last case", (_, was, held, smooth) => {
  const change = { was: setup(was), now: setup(["oma", "Cy"]) };
  const clashing = refused(edited(FIRST, { setup: change }), 409);
  const { queue, refusal } = heard(clashing, stored({}, setup(held)));
  expect([queue[0].setup?.was, refusal === null]).toEqual([setup(smooth ? held : was), smooth]);
});
