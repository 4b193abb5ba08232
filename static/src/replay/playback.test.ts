import { expect, test } from "vitest";
import type { News } from "../net/feed";
import type { Frames, ReplaySetting } from "../net/generated/http";
import { Playback } from "./playback";

const setting: ReplaySetting = {
  id: "g",
  game: "any",
  preset: "any",
  rules: {},
  round: 1,
  seats: [],
};
const move = { type: "move", seat: 0 };
const frames: Frames = {
  start: { view: "deal" },
  steps: [
    { at: 0, event: move },
    { at: 100, event: move },
    { at: 100, event: move },
    { at: 300, table: { view: "unstuck" } },
    { at: 400, event: move },
    { at: 500, event: move, table: { view: "end" } },
  ],
  photo_finishes: [],
};

function inWords(news: News): string {
  if (news.kind === "state") return (news.state.table as unknown as { view: string }).view;
  if (news.kind !== "events") return news.kind;
  const ids = news.events.map((event) => (event.type === "move" ? event.id : "?")).join(",");
  return news.instant ? `instant ${ids}` : ids;
}

function watch() {
  const playback = new Playback(setting, frames);
  const heard: string[] = [];
  playback.subscribe((news) => heard.push(inWords(news)));
  return { playback, since: () => heard.splice(0) };
}

test("playing makes each move once, when it falls due", () => {
  const { playback, since } = watch();
  playback.playTo(99);
  expect(since()).toEqual(["deal", "0"]);
  playback.playTo(500);
  expect(since()).toEqual(["1", "2", "unstuck", "4", "5", "end"]);
  expect(playback.ended).toBe(true);
});

test("a jump sends the last whole view and catches up from it", () => {
  const { playback, since } = watch();
  playback.seek(450);
  expect(since()).toEqual(["deal", "unstuck", "instant 4"]);
  playback.seek(150);
  expect(since()).toEqual(["deal", "instant 0,1,2"]);
  playback.seek(160);
  expect(since()).toEqual([]);
});

test("steps part two moves of one millisecond, and stop at either end", () => {
  const { playback, since } = watch();
  playback.seek(100);
  since();
  playback.stepBack();
  expect([since(), playback.time]).toEqual([["deal", "instant 0,1"], 100]);
  playback.seek(-5);
  playback.stepBack();
  expect([playback.made, playback.time]).toEqual([0, 0]);
  playback.seek(9999);
  playback.stepForward();
  expect([playback.made, playback.time]).toEqual([6, 500]);
});

test("the table before a step is found among steps that share its millisecond", () => {
  const { playback, since } = watch();
  since();
  playback.seekBefore(2, 1000);
  expect([playback.made, playback.time, since()]).toEqual([2, 100, ["deal", "instant 0,1"]]);
  playback.seekBefore(3, 50);
  expect([playback.made, playback.time]).toEqual([3, 250]);
});
