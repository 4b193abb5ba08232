// A finished round as a feed. The server's engine made the frames: no rule is known here.

import type { Feed, Messages, News, TableState } from "../net/feed";
import type { Frames, ReplaySetting } from "../net/generated/http";
import type { Ack } from "../net/messages";
import { say } from "../words/say";

export class Playback implements Feed<Messages> {
  /** Milliseconds into the round. */
  time = 0;
  /** How many steps have been made. Several can share a millisecond, so time cannot tell. */
  made = 0;
  /** The seat from which the table is seen; null for a watcher's view. */
  private seat: number | null = null;
  private readonly listeners = new Set<(news: News<Messages>) => void>();

  constructor(
    private readonly setting: ReplaySetting,
    private readonly frames: Frames,
  ) {}

  get length(): number {
    return this.frames.steps.at(-1)?.at ?? 0;
  }

  get steps(): number {
    return this.frames.steps.length;
  }

  get ended(): boolean {
    return this.made === this.steps;
  }

  subscribe(listener: (news: News<Messages>) => void): () => void {
    this.listeners.add(listener);
    this.catchUp().forEach(listener);
    return () => this.listeners.delete(listener);
  }

  now(): number {
    return this.time;
  }

  move(): null {
    return null;
  }

  async command(): Promise<Ack> {
    return { ok: false, error: "not_allowed", message: say("This is a replay.") };
  }

  /** Lets time pass, making each move as it falls due. */
  playTo(time: number): void {
    const due = this.madeBy(time);
    while (this.made < due) this.stepForward();
    this.time = Math.max(time, this.time);
  }

  /** Shows the table as it was at that time, with nothing in flight. */
  seek(time: number): void {
    this.time = Math.min(Math.max(time, 0), this.length);
    this.jump(time > 0 ? this.madeBy(time) : 0);
  }

  /** Shows the table on which that step was made, at most `lead` ms before it. */
  seekBefore(step: number, lead: number): void {
    const { steps } = this.frames;
    this.time = Math.max(steps[step - 1]?.at ?? 0, (steps[step]?.at ?? 0) - lead);
    this.jump(step);
  }

  sitAt(seat: number | null): void {
    if (seat === this.seat) return;
    this.seat = seat;
    for (const news of this.catchUp()) this.tell(news);
  }

  stepForward(): void {
    const step = this.frames.steps[this.made];
    if (!step) return;
    this.time = step.at;
    this.made += 1;
    if (step.event) this.tell(this.events([this.made - 1], false));
    if (step.table) this.tell(this.state(step.table));
  }

  stepBack(): void {
    const made = Math.max(0, this.made - 1);
    this.time = this.frames.steps[made - 1]?.at ?? 0;
    this.jump(made);
  }

  private madeBy(time: number): number {
    const later = this.frames.steps.findIndex((step) => step.at > time);
    return later < 0 ? this.steps : later;
  }

  private jump(made: number): void {
    if (made === this.made) return;
    this.made = made;
    for (const news of this.catchUp()) this.tell(news);
  }

  /** The last whole view, and the events since. */
  private catchUp(): News<Messages>[] {
    const { steps, start } = this.frames;
    let viewed = this.made;
    while (viewed > 0 && !steps[viewed - 1]?.table) viewed -= 1;
    const since = Array.from({ length: this.made - viewed }, (_, offset) => viewed + offset);
    const state = this.state(steps[viewed - 1]?.table ?? start);
    return since.length ? [state, this.events(since, true)] : [state];
  }

  private tell(news: News<Messages>): void {
    for (const listener of this.listeners) listener(news);
  }

  private events(indexes: number[], instant: boolean): News<Messages> {
    const events = indexes.flatMap((id) => {
      const step = this.frames.steps[id];
      return step?.event ? [{ type: "move", player: null, id, at: step.at, ...step.event }] : [];
    });
    return { kind: "events", events: structuredClone(events), seen: this.seen(), instant };
  }

  private seen() {
    return { t: this.time, arrived: performance.now() };
  }

  /** Copied, like the events, since a table may change what it is given. */
  private state(view: object): News<Messages> {
    const { preset, rules, round, seats } = this.setting;
    const state: TableState = {
      epoch: 0,
      preset,
      rules,
      phase: "playing",
      deal_at: null,
      you: { id: null, seat: this.seat, may: [] },
      seats: seats.map((seat) => ({ ...seat, players: seat.bot ? [] : seat.people.map(sitter) })),
      table: { ...structuredClone(view), round, starts_at: 0, played: 0 },
    };
    return { kind: "state", state, seen: this.seen() };
  }
}

const sitter = (name: string) => ({
  id: name,
  name,
  present: true,
  ready: false,
  hints: false,
  ping_ms: null,
  sitting_out: false,
  left: false,
});
