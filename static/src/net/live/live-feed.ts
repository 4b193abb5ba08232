// A live room as a feed: its messages in order, its clock, and the stamps on our moves.

import type { Answer, Feed, HandsChannel, News, Sighting } from "../feed";
import type { CarriedCards, Command, Commands, Events, State } from "../messages";
import { Commander } from "./commands";
import type { Line } from "./line";
import type { Message } from "./socket";

/** A sighting older than this says less about the clock than the latest one does. */
const FRESH_MS = 2000;
/** A dead line may deliver a move when it revives. The server drops one that is this late. */
const MOVE_LIFE_MS = 2500;
/** Past this much news since the last state, a new state is cheaper than keeping it all. */
const BACKLOG = 1000;

type Wire = Pick<Line, "move" | "request" | "reach" | "seeHands">;

export class LiveFeed implements Feed {
  private readonly listeners = new Set<(news: News) => void>();
  private readonly handWatchers = new Set<(hands: CarriedCards) => void>();
  private readonly commander: Commander;
  private backlog: News[] = [];
  private state: State | null = null;
  /** False from a lost line or a lost message until the next state. */
  private inStep = false;
  private seq = 0;
  private nextId = 0;
  private latest: Sighting = { t: 0, arrived: 0 };

  readonly hands: HandsChannel = {
    listen: (listener) => {
      this.handWatchers.add(listener);
      return () => this.handWatchers.delete(listener);
    },
    ask: (more) => this.wire.seeHands(more),
    reach: (reach) => this.wire.reach(reach),
  };

  constructor(
    private readonly wire: Wire,
    private readonly clock: () => number = () => performance.now(),
  ) {
    this.commander = new Commander(wire);
  }

  subscribe(listener: (news: News) => void): () => void {
    for (const news of this.backlog) {
      listener(news.kind === "events" ? { ...news, instant: true } : news);
    }
    this.listeners.add(listener);
    return () => this.listeners.delete(listener);
  }

  now(): number {
    return this.reckon(this.latest);
  }

  move(move: { do: string }, seen?: Sighting): number | null {
    const table = this.state?.table;
    if (!this.inStep || !table) return null;
    const now = this.now();
    const stamp = seen && this.clock() - seen.arrived < FRESH_MS ? this.reckon(seen) : now;
    // Once this screen's countdown is over, an older sighting must not date a move before it.
    const at = Math.max(stamp, Math.min(now, table.starts_at));
    const id = this.nextId++;
    const message = {
      ...move,
      id,
      round: table.round,
      at: Math.round(at),
      until: Math.round(now + MOVE_LIFE_MS),
    };
    return this.wire.move(message) ? id : null;
  }

  command<Name extends Command>(name: Name, body: Commands[Name]): Promise<Answer> {
    return this.commander.send(name, body, this.state?.scene);
  }

  receive(...[name, body]: Message): void {
    if (name === "state") this.takeState(body);
    else if (!this.inStep) return;
    else if (name === "events") this.takeEvents(body);
    else if (name === "mine") this.tell({ kind: "mine", mine: body });
    else if (name === "refused") this.tell({ kind: "refused", refused: body });
    else for (const watcher of this.handWatchers) watcher(body);
  }

  /** Holds input until the next state. */
  interrupt(): void {
    if (!this.inStep) return;
    this.inStep = false;
    this.tell({ kind: "offline" });
  }

  /** The table or the clock is in doubt. */
  resync(): void {
    this.interrupt();
    void this.wire.request("sync", {});
  }

  private takeState(state: State): void {
    if (state.epoch !== this.state?.epoch) this.interrupt();
    this.state = state;
    this.seq = state.seq;
    this.nextId = Math.max(this.nextId, state.you.next_id);
    this.inStep = true;
    this.backlog = [];
    this.tell({ kind: "state", state, seen: this.see(state.t) });
  }

  private takeEvents({ seq, t, events }: Events): void {
    if (seq === this.seq + 1) {
      this.seq = seq;
      this.tell({ kind: "events", events, seen: this.see(t) });
    } else if (seq > this.seq) {
      this.resync();
    }
  }

  private see(t: number): Sighting {
    this.latest = { t, arrived: this.clock() };
    return this.latest;
  }

  private reckon(seen: Sighting): number {
    return seen.t + this.clock() - seen.arrived;
  }

  private tell(news: News): void {
    // A refusal answers a move that no later listener made.
    if (news.kind !== "refused" && this.backlog.push(news) === BACKLOG)
      void this.wire.request("sync", {});
    for (const listener of [...this.listeners]) listener(news);
  }
}
