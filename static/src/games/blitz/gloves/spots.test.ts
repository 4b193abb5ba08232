import { expect, test } from "vitest";
import { plan } from "../layout/plan";
import { cardAt, distance, middle, type Rect, rect } from "../layout/rect";
import { beside, clearOf, type Goal, heading, rectOf } from "./spots";

const FELT = rect(0, 0, 400, 400);
const HOME = cardAt(170, 600, 60);
const LEFT: Goal = { to: "dutch", pile: 0, place: cardAt(20, 40, 60) };
const RIGHT: Goal = { to: "dutch", pile: 3, place: cardAt(320, 40, 60) };
const POST: Goal = { to: "post", pile: 1, place: cardAt(320, 480, 60) };
const at = (x: number, y: number) => heading({ x, y }, HOME, FELT, [LEFT, RIGHT, POST]);

const overlap = (a: Rect, b: Rect) =>
  Math.min(a.x + a.w, b.x + b.w) - Math.max(a.x, b.x) > 0.01 &&
  Math.min(a.y + a.h, b.y + b.h) - Math.max(a.y, b.y) > 0.01;

test("a card that has hardly moved is only lifted", () => {
  expect(at(205, 635)).toEqual({});
});

test("a card makes for the pile that it is carried toward", () => {
  expect(at(150, 450)).toMatchObject({ to: "dutch", pile: 0 });
  expect(at(280, 580)).toMatchObject({ to: "post", pile: 1 });
  expect(at(390, 395)).toMatchObject({ to: "dutch", pile: 3 });
});

test("its way grows all along, and is mostly done where a drop would play it", () => {
  const ways = [600, 500, 400, 250].map((y) => at(150, y).way ?? 0);
  expect(ways).toEqual([...new Set(ways)].sort((a, b) => a - b));
  expect(ways[2]).toBeGreaterThan(70);
  expect(heading(middle(LEFT.place), HOME, FELT, [LEFT]).way).toBe(100);
});

test("a waiting card touches its pile from any side, and leaves its upper half clear", () => {
  const place = cardAt(100, 100, 50);
  for (let turn = 0; turn < 6.3; turn += 0.3) {
    const from = { x: 125 + 400 * Math.cos(turn), y: 134 + 400 * Math.sin(turn) };
    const card = rectOf(beside(place, from, 31, Math.round(turn)));
    expect(overlap(card, place)).toBe(true);
    expect(overlap(card, { ...place, h: place.h / 2 })).toBe(false);
  }
});

test.each([
  [360, 560],
  [390, 844],
  [560, 360],
  [844, 390],
  [820, 1180],
  [1366, 768],
  [1920, 1080],
])("at %i by %i, gloves have the felt and none of one's own cards", (width, height) => {
  for (const decks of [2, 4, 8]) {
    for (const leftHanded of [false, true]) {
      const deal = { decks, posts: 5, highest: 10 };
      const setting = { width, height, ...deal, leftHanded, playing: true, tv: false };
      const { felt, own, others } = plan(setting);
      const area = clearOf(rect(0, 0, width, height), felt, own?.box);
      expect(overlap(area, own?.box as Rect)).toBe(false);
      for (const part of [felt, ...others.map(({ blitz }) => blitz)]) {
        expect(distance(middle(part), area)).toBe(0);
      }
    }
  }
});
