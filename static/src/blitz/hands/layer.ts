// The others' hands over one board, moved by one frame loop that runs only while any is out.
import type { Hand } from "../../net/messages";
import { uncovered } from "../layout/fan";
import { middle, type Rect, rect } from "../layout/rect";
import { numberOf, sourceOf } from "../rules";
import type { Card } from "../types";
import { element, place } from "../view/dom";
import { facePrint } from "../view/prints";
import type { SeatView } from "../view/seat";
import { gently, HandView, steadily } from "./hand";
import type { Scene } from "./load";
import { beside, between, clearOf, keptIn, type Pose, poseOf, rectOf } from "./places";

/** A little over the time between two of a person's reaches, so that their hand never halts. */
const GLIDE_MS = 140;
/** A carried card against a Dutch pile. A player must still be able to read what is under it. */
const FOR_PLAYERS = 0.62;
const FOR_WATCHERS = 0.85;
const LIFT = 1.15;

const calm = matchMedia("(prefers-reduced-motion: reduce)");

export class HandLayer {
  private readonly element = element("div", "blitz-hands");
  /** Nothing is drawn outside this, so no hand can cover one's own cards. */
  private readonly area: Rect;
  private readonly pile: Rect;
  /** By `keyOf`. */
  private readonly hands = new Map<string, HandView>();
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
    for (const [key, hand] of this.hands) {
      if (!hand.pose) continue;
      if (!scene.live || expected?.includes(key) === false) hand.vanish();
      else if (hand.card && !this.isLoose(hand.seat, hand.card)) {
        hand.goHome(performance.now(), true);
      }
    }
  }

  show(news: Hand): void {
    const { board, state, live } = this.scene;
    const seat = board.seats.get(news.seat);
    if (!live || !seat || (news.player && news.player === state.you.id)) return;
    const [hand, now] = [this.view(keyOf(news.seat, news.player)), performance.now()];
    const { card } = news;
    if (!card) hand.goHome(now);
    else if (this.isLoose(news.seat, card)) {
      const lying = seat.find(card)?.rect ?? rectOf({ ...middleOf(seat), w: seat.blitz.rect.w });
      const home = keptIn(this.area, { ...poseOf(lying), w: Math.min(lying.w, this.pile.w) });
      if (card !== hand.card) {
        hand.pickUp(card, facePrint(card, uncovered(this.pile), board.spec.look), home);
      }
      const to = keptIn(this.area, this.poseFor(news, card, seat, home));
      const [ms, ease] = news.in_ms ? [news.in_ms, gently] : [GLIDE_MS, steadily];
      hand.reach(to, ms, ease, now + news.by_ms, now);
    }
    this.frame ||= requestAnimationFrame(this.draw);
  }

  /** The card flies on from the hand that held it. */
  play(seat: number, card: Card): void {
    for (const hand of this.holding(seat, card)) {
      const view = this.scene.board.seats.get(seat);
      if (hand.pose && view !== this.scene.board.own) view?.lastSeen.set(card, rectOf(hand.pose));
      hand.goHome(performance.now(), true);
    }
  }

  lose(seat: number, card: Card): void {
    for (const hand of this.holding(seat, card)) hand.goHome(performance.now());
  }

  close(): void {
    cancelAnimationFrame(this.frame);
    this.element.remove();
  }

  private readonly draw = (now: number): void => {
    let out = false;
    for (const hand of this.hands.values()) out = hand.draw(now, this.area) || out;
    this.frame = out ? requestAnimationFrame(this.draw) : 0;
  };

  private poseFor({ to, pile, way = 0 }: Hand, card: Card, seat: SeatView, home: Pose): Pose {
    const lifted = { ...home, w: Math.min(home.w * LIFT, this.pile.w * LIFT) };
    const part = calm.matches ? Math.round(way / 100) : way / 100;
    if (to === "post") {
      const post = seat.posts[pile ?? -1]?.rect;
      return post ? between(lifted, { ...lifted, x: middle(post).x }, part) : lifted;
    }
    const { board } = this.scene;
    const w = this.pile.w * (board.own ? FOR_PLAYERS : FOR_WATCHERS);
    const wanted = this.dutchPlace(card, pile);
    const end = wanted ? beside(wanted, home, w) : { ...middle(board.plan.felt), w };
    return to ? between(lifted, end, part) : lifted;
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

  private holding(seat: number, card: Card): HandView[] {
    return [...this.hands.values()].filter((hand) => hand.seat === seat && hand.card === card);
  }

  /** The hands that could be seen: those of the bots, and of the other people who are here. */
  private expected(): string[] {
    const { board, state } = this.scene;
    return board.spec.dealt.flatMap(({ seat }) => {
      const { bot, players = [] } = state.seats[seat] ?? {};
      const here = players.filter(({ id, present }) => present && id !== state.you.id);
      return bot ? [keyOf(seat, null)] : here.map(({ id }) => keyOf(seat, id));
    });
  }

  private view(key: string): HandView {
    let hand = this.hands.get(key);
    if (!hand) {
      const { board, state } = this.scene;
      const seat = Number.parseInt(key, 10);
      const [from, to] = [middleOf(board.seats.get(seat) as SeatView), middle(board.plan.felt)];
      const arm = { x: from.x - to.x, y: from.y - to.y };
      const deck = state.seats[seat]?.deck ?? "";
      hand = new HandView(this.element, seat, deck, this.pile.w, arm, () => calm.matches);
      this.hands.set(key, hand);
    }
    return hand;
  }
}

const keyOf = (seat: number, player: string | null | undefined) => `${seat} ${player ?? "bot"}`;

const middleOf = (seat: SeatView) => middle(seat.plan.box);
