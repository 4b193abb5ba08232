import { expect, test } from "vitest";
import type { News } from "../feed";
import type { State } from "../messages";
import { LiveFeed } from "./live-feed";

function room() {
  const world = { time: 0, online: true };
  const sent: [string, object][] = [];
  const heard: News[] = [];
  const feed = new LiveFeed(
    {
      move: (move) => world.online && sent.push(["move", move]) > 0,
      reach: (reach) => sent.push(["reach", reach]),
      seeHands: (more) => sent.push(["see_hands", { more }]),
      async request(name, body) {
        sent.push([name, body]);
        return { ok: true };
      },
    },
    () => world.time,
  );
  feed.subscribe((news) => heard.push(news));
  const state = (change = {}) =>
    feed.receive("state", {
      seq: 10,
      t: 5000,
      epoch: 1,
      you: { next_id: 7 },
      table: { round: 2, starts_at: 0 },
      ...change,
    } as State);
  const events = (seq: number, t = 5000) => feed.receive("events", { seq, t, events: [] });
  state();
  return { world, feed, sent, state, events, kinds: () => heard.map((news) => news.kind) };
}

const FLIP = { do: "flip" };

test("a move is stamped from the message that changed its target", () => {
  const { world, feed, sent, events } = room();
  world.time = 300;
  events(11, 5340);
  world.time = 400;
  feed.move(FLIP, { t: 5000, arrived: 0 });
  expect(sent).toEqual([["move", { do: "flip", id: 7, round: 2, at: 5400, until: 7940 }]]);
});

test("a target last changed over two seconds ago is stamped from the latest message", () => {
  const { world, feed, sent, events } = room();
  world.time = 2000;
  events(11, 7040);
  feed.move(FLIP, { t: 5000, arrived: 0 });
  expect(sent[0]?.[1]).toMatchObject({ at: 7040 });
});

test("a move made after the countdown is never stamped before it", () => {
  const { world, feed, sent, state, events } = room();
  state({ table: { round: 2, starts_at: 6000 } });
  world.time = 990;
  events(11, 6005);
  feed.move(FLIP, { t: 5000, arrived: 0 });
  expect(sent[0]?.[1]).toMatchObject({ at: 6000 });
});

test("ids rise past those the server knows and those still on their way", () => {
  const { feed, state } = room();
  expect([feed.move(FLIP), feed.move(FLIP)]).toEqual([7, 8]);
  state({ you: { next_id: 8 } });
  expect(feed.move(FLIP)).toBe(9);
  state({ you: { next_id: 40 } });
  expect(feed.move(FLIP)).toBe(40);
});

test("a gap holds input, asks once for a state and shows nothing until it comes", () => {
  const { feed, sent, state, events, kinds } = room();
  events(12);
  events(13);
  expect(feed.move(FLIP)).toBeNull();
  state({ seq: 13 });
  events(13);
  events(14);
  expect(sent).toEqual([["sync", {}]]);
  expect(kinds()).toEqual(["state", "offline", "state", "events"]);
});

test("a new epoch drops pending moves and takes the new seq", () => {
  const { state, events, kinds } = room();
  state({ epoch: 2, seq: 0 });
  events(1);
  expect(kinds()).toEqual(["state", "offline", "state", "events"]);
});

test("a move made offline is not sent, then or later", () => {
  const { world, feed, sent, state } = room();
  world.online = false;
  expect(feed.move(FLIP)).toBeNull();
  world.online = true;
  state();
  expect(sent).toEqual([]);
});

test("a late listener catches up from the last state, without flights or old refusals", () => {
  const { feed, state, events } = room();
  events(11);
  state({ seq: 11 });
  events(12);
  feed.receive("refused", { id: 1, reason: "no_fit" });
  const heard: News[] = [];
  feed.subscribe((news) => heard.push(news));
  expect(heard).toMatchObject([{ kind: "state" }, { kind: "events", instant: true }]);
});

test("a long backlog is traded for a new state", () => {
  const { sent, events } = room();
  for (let seq = 11; seq < 1500; seq++) events(seq);
  expect(sent).toEqual([["sync", {}]]);
});
