// The table's state: what the feed has said, the turn being drafted, and how far a duel is told.

import { preferences } from "../../device/preferences";
import { sound } from "../../device/sound";
import type { Feed, News } from "../../net/feed";
import type { RoomEvent } from "../../net/messages";
import { named, say } from "../../words/say";
import type { TableMode } from "../game";
import { REACTIONS } from "../reactions";
import { howItMoves } from "./card-words";
import { soundBeat, soundDeal } from "./cues";
import { Draft } from "./draft";
import { type Actions, Beat, type Remark, type Scene, scriptFor } from "./scene";
import type {
  Card,
  DuelEvent,
  DuelMessages,
  DuelMove,
  DuelState,
  DuelView,
  Side,
  Square,
} from "./types";

const TROUBLE_MS = 3000;
const REMARK_MS = 3500;

export class Session implements Actions {
  private state: DuelState | null = null;
  private draft: Draft | null = null;
  private beat = Beat.Chase;
  private fresh = false;
  private sent = false;
  private trouble: string | null = null;
  private remarks: Remark[] = [];
  private beatTimers: number[] = [];
  private troubleTimer = 0;
  private closed = false;
  private readonly unsubscribe: () => void;

  constructor(
    private readonly feed: Feed<DuelMessages>,
    private readonly mode: TableMode,
    private readonly show: (scene: Scene | null, actions: Actions) => void,
  ) {
    this.unsubscribe = feed.subscribe((news) => this.hear(news));
  }

  close(): void {
    this.closed = true;
    this.unsubscribe();
    for (const timer of this.beatTimers) clearTimeout(timer);
  }

  tapCard(card: Card): void {
    this.edit((draft) => {
      draft.tap(card);
      sound(draft.kept.includes(card) ? "pick" : "flip");
    });
  }

  moveTo(square: Square): void {
    this.edit((draft) => {
      if (draft.moveTo(square)) sound("place");
    });
  }

  miss(): void {
    const scene = this.scene;
    const card = scene?.draft?.picked;
    if (scene?.me === null || !scene) return;
    if (!scene.draft) this.notYourTurn();
    else if (!card) this.complain(say("Pick a card first, or drag your stack."));
    else this.complain(howItMoves(card, scene.rules.even_moves));
  }

  undo(): void {
    this.edit((draft) => {
      draft.undo();
      sound("pick");
    });
  }

  send(move: DuelMove): void {
    if (!this.scene?.mayAct) return;
    this.sent = this.feed.move(move) !== null;
    if (this.sent) this.draw();
    else this.complain(say("No connection just now. Try again in a moment."));
  }

  ready(): void {
    void this.feed.command("ready", { ready: true });
  }

  private get me(): Side | null {
    const seat = this.state?.you.seat;
    return this.mode === "play" && (seat === 0 || seat === 1) ? seat : null;
  }

  private get scene(): Scene | null {
    const { state, me } = this;
    const [south, north] = state?.seats ?? [];
    if (!state?.table || !south || !north) return null;
    const { table } = state;
    return {
      state,
      table,
      rules: state.rules,
      seat: (side) => (side ? north : south),
      me,
      near: me ?? 0,
      beat: this.beat,
      fresh: this.fresh,
      draft: state.phase === "playing" ? this.draft : null,
      mayAct: state.phase === "playing" && me !== null && table.turn === me && !this.sent,
      trouble: this.trouble,
      remarks: this.remarks,
      now: this.mode === "replay" ? null : () => this.feed.now(),
    };
  }

  private draw(): void {
    if (!this.closed) this.show(this.scene, this);
  }

  private hear(news: News<DuelMessages>): void {
    if (news.kind === "state") this.takeState(news.state);
    else if (news.kind === "events" && !news.instant) for (const e of news.events) this.remark(e);
    else if (news.kind === "refused" || news.kind === "offline") {
      // The draft stays, so that it can be mended or sent again.
      this.sent = false;
      if (news.kind === "offline") this.draw();
      else this.complain(news.refused.message ?? say("That move was refused."));
    }
  }

  private takeState(state: DuelState): void {
    const [before, wasMe] = [this.state?.table, this.me];
    this.state = state;
    const { table } = state;
    const sameRound = before?.round === table?.round;
    if (table && !(sameRound && before?.moves === table.moves && wasMe === this.me)) {
      const { me } = this;
      const chasing = me !== null && table.turn === me && table.stage === "chase";
      const { even_moves } = state.rules;
      this.draft = chasing ? new Draft(table, me, even_moves) : null;
      this.sent = false;
      this.trouble = null;
      this.fresh = sameRound && before?.moves === table.moves - 1;
      this.tell(table);
      if (!sameRound && table.moves === 0 && this.mode !== "replay") soundDeal(table, me);
    }
    this.draw();
  }

  /** Plays the beats of a move that has just been made, or skips to the last of an older one. */
  private tell(table: DuelView): void {
    for (const timer of this.beatTimers) clearTimeout(timer);
    const [first, ...later] = this.fresh ? scriptFor(table) : scriptFor(table).slice(-1);
    const begin = (beat: Beat) => {
      this.beat = beat;
      if (this.fresh && this.mode !== "replay") soundBeat(table, beat, this.me);
    };
    begin(first?.[1] ?? Beat.Chase);
    this.beatTimers = later.map(([delay, beat]) =>
      setTimeout(() => {
        begin(beat);
        this.draw();
      }, delay),
    );
  }

  private remark(event: RoomEvent<DuelEvent>): void {
    if (event.type !== "reaction" || preferences.muteChat) return;
    const words = REACTIONS[event.reaction];
    const { seat, name } = event;
    const remark = {
      reaction: event.reaction,
      seat,
      text: seat === null ? say("{name}: {words}", { name: named(name), words }) : words,
    };
    this.remarks = [...this.remarks.filter((each) => each.seat !== seat), remark];
    this.draw();
    setTimeout(() => {
      this.remarks = this.remarks.filter((each) => each !== remark);
      this.draw();
    }, REMARK_MS);
  }

  private edit(change: (draft: Draft) => void): void {
    const scene = this.scene;
    if (!scene?.draft) this.notYourTurn();
    else if (scene.mayAct) {
      change(scene.draft);
      this.trouble = null;
      this.draw();
    }
  }

  private notYourTurn(): void {
    const { table, seats } = this.state ?? {};
    const mover = table?.stage === "chase" && table.turn !== this.me && seats?.[table.turn ?? 0];
    if (mover) this.complain(say("Wait for {name} to move.", { name: named(mover.name) }));
  }

  private complain(trouble: string): void {
    sound("refuse");
    this.trouble = trouble;
    this.draw();
    clearTimeout(this.troubleTimer);
    this.troubleTimer = setTimeout(() => {
      this.trouble = null;
      this.draw();
    }, TROUBLE_MS);
  }
}
