// The others' gloves over one board, moved by one frame loop that runs only while any is out.

import { wantsStillness } from "../../../device/stillness";
import type { CarriedCard } from "../../../net/messages";
import { uncovered } from "../layout/fan";
import { middle, type Rect, rect } from "../layout/rect";
import { numberOf, sourceOf } from "../rules";
import type { Card } from "../types";
import { element, place } from "../view/dom";
import { facePrint } from "../view/prints";
import type { SeatView } from "../view/seat";
import { Glove, gently, steadily } from "./glove";
import type { Scene } from "./scene";
import {
  beside,
  between,
  clearOf,
  keptIn,
  lifted,
  nearestIn,
  type Pose,
  poseOf,
  rectOf,
} from "./spots";

/** A little over the time between two of a person's reaches, so that their glove never halts. */
const GLIDE_MS = 140;
/** A carried card against a Dutch pile. A player must still be able to read what is under it. */
const FOR_PLAYERS = 0.6;
const FOR_WATCHERS = 0.7;
/** A reach that was sent before a play can arrive so long after it. */
const OVERTAKEN_MS = 200;
/** From this far on its way, the pile that a glove is coming for is marked. */
const MEANT = 40;

export class GloveLayer {
  private readonly element = element("div", "blitz-gloves");
  /** Nothing is drawn outside this, so no glove can cover one's own cards. */
  private readonly area: Rect;
  private readonly pile: Rect;
  /** By `keyOf`. */
  private readonly gloves = new Map<string, Glove>();
  /** By seat, the card that it last played or lost. */
  private readonly spent = new Map<number, { card: Card; at: number }>();
  private frame = 0;

  constructor(private scene: Scene) {
    const { plan, spec, own, element } = scene.board;
    this.area = clearOf(rect(0, 0, spec.width, spec.height), plan.felt, own?.plan.box);
    this.pile = plan.places[0] as Rect;
    this.element.setAttribute("aria-hidden", "true");
    place(this.element, this.area);
    element.append(this.element);
    // Made now, in the countdown, so that no reach has to make a layer.
    for (const key of this.expected()) this.view(key);
  }

  follow(scene: Scene): void {
    const changed = scene.state !== this.scene.state;
    this.scene = scene;
    const expected = changed ? this.expected() : null;
    for (const [key, glove] of this.gloves) {
      if (!glove.pose) continue;
      if (!scene.live || expected?.includes(key) === false) glove.vanish();
      else if (glove.card && !this.isLoose(glove.seat, glove.card)) {
        glove.goHome(performance.now(), true);
      }
    }
  }

  show(news: CarriedCard): void {
    const { board, state, live } = this.scene;
    const seat = board.seats.get(news.seat);
    if (!live || !seat || (news.player && news.player === state.you.id)) return;
    const [glove, now] = [this.view(keyOf(news.seat, news.player)), performance.now()];
    const { card } = news;
    const spent = this.spent.get(news.seat);
    const overtaken = spent && spent.card === card && now < spent.at + OVERTAKEN_MS;
    if (!card) glove.goHome(now);
    else if (!overtaken && this.isLoose(news.seat, card)) {
      // A small seat shows only its Blitz pile.
      const lying = seat.find(card)?.rect ?? seat.blitz.rect;
      // A partner's starts over the felt, so it is small from the first.
      const widest = this.pile.w * (seat === board.own ? FOR_PLAYERS : 1);
      const home = keptIn(this.area, { ...poseOf(lying), w: Math.min(lying.w, widest) });
      if (card !== glove.card) {
        glove.pickUp(card, facePrint(card, uncovered(this.pile), board.spec.look), home);
      }
      const wanted = news.to === "dutch" ? this.dutchPlace(card, news.pile) : undefined;
      glove.wanted = wanted && (news.way ?? 0) >= MEANT ? wanted : null;
      const to = keptIn(this.area, this.poseFor(news, home, wanted));
      const [ms, ease] = news.in_ms ? [news.in_ms, gently] : [GLIDE_MS, steadily];
      glove.reach(to, ms, ease, now + news.by_ms, now);
    }
    this.frame ||= requestAnimationFrame(this.draw);
  }

  /** The card flies on from the glove that held it. */
  play(seat: number, card: Card): void {
    for (const glove of this.spend(seat, card)) {
      const view = this.scene.board.seats.get(seat);
      if (glove.pose && view !== this.scene.board.own) view?.lastSeen.set(card, rectOf(glove.pose));
      glove.goHome(performance.now(), true);
    }
  }

  lose(seat: number, card: Card): void {
    for (const glove of this.spend(seat, card)) glove.goHome(performance.now());
  }

  close(): void {
    cancelAnimationFrame(this.frame);
    this.element.remove();
  }

  private readonly draw = (now: number): void => {
    let out = false;
    for (const glove of this.gloves.values()) out = glove.draw(now, this.area) || out;
    this.frame = out ? requestAnimationFrame(this.draw) : 0;
  };

  private poseFor({ to, pile, way = 0, seat }: CarriedCard, home: Pose, wanted?: Rect): Pose {
    const { plan, own, seats } = this.scene.board;
    const start = lifted(home, plan.felt);
    const part = wantsStillness() ? Math.round(way / 100) : way / 100;
    if (to === "dutch") {
      const w = this.pile.w * (own ? FOR_PLAYERS : FOR_WATCHERS);
      const end = wanted ? beside(wanted, home, w, seat) : nearestIn(plan.felt, home, w);
      return between(start, end, part);
    }
    const post = seats.get(seat)?.posts[pile ?? -1]?.rect;
    return post ? between(start, { ...start, x: middle(post).x }, part) : start;
  }

  /** Without a pile, the one that the room would choose. */
  private dutchPlace(card: Card, pile: number | null | undefined): Rect | undefined {
    const { board, shown } = this.scene;
    const number = numberOf(card);
    const found = pile ?? shown.dutch.indexOf(`${card[0]}${number - 1}`);
    if (number === 1) return board.centre.placeFor(-1, card)?.rect;
    return board.centre.ground[found];
  }

  private isLoose(seat: number, card: Card): boolean {
    const layout = this.scene.shown.layouts[seat];
    return !!layout && sourceOf(this.scene.state.rules, layout, card) !== null;
  }

  /** Returns the gloves that held the card. */
  private spend(seat: number, card: Card): Glove[] {
    this.spent.set(seat, { card, at: performance.now() });
    return [...this.gloves.values()].filter((glove) => glove.seat === seat && glove.card === card);
  }

  /** The gloves that could be seen: those of the bots, and of the other people who are here. */
  private expected(): string[] {
    const { board, state } = this.scene;
    return board.spec.dealt.flatMap(({ seat }) => {
      const { bot, players = [] } = state.seats[seat] ?? {};
      const here = players.filter(({ id, present }) => present && id !== state.you.id);
      return bot ? [keyOf(seat, null)] : here.map(({ id }) => keyOf(seat, id));
    });
  }

  private view(key: string): Glove {
    let glove = this.gloves.get(key);
    if (!glove) {
      const { board, state } = this.scene;
      const seat = Number.parseInt(key, 10);
      const [from, to] = [
        middle((board.seats.get(seat) as SeatView).plan.box),
        middle(board.plan.felt),
      ];
      const arm = { x: from.x - to.x, y: from.y - to.y };
      const deck = state.seats[seat]?.deck ?? "";
      glove = new Glove(this.element, seat, deck, this.pile.w, arm, wantsStillness);
      this.gloves.set(key, glove);
    }
    return glove;
  }
}

const keyOf = (seat: number, player: string | null | undefined) => `${seat} ${player ?? "bot"}`;
