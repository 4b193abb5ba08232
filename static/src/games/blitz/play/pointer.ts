// Fingers and the mouse. One finger carries a card; any other may flip or tap meanwhile.
import { distance, middle, type Point, type Rect, same } from "../layout/rect";
import { without } from "../rules";
import type { Card } from "../types";
import { fly } from "../view/dom";
import type { Drawn, PileView } from "../view/pile";
import { type Aim, aimDrop } from "./aim";
import type { Player } from "./player";

/** A touch that strays less than this is a tap; so is a quick one that stays on its own pile. */
const STRAY_PX = 11;
const QUICK_TAP_MS = 220;
/** How much larger a carried card is drawn, as in cards.css. */
const LIFT = 1.06;

interface Touch {
  pointer: number;
  pile: PileView;
  touched: Card | undefined;
  /** What it carries, lowest-lying first. Empty on an empty pile. */
  cards: Drawn[];
  origin: Point;
  start: Point;
  now: Point;
  began: number;
  /** The same moment, by the clock that slips are judged on. */
  since: number;
  dragging: boolean;
}

export class Pointer {
  private touch: Touch | null = null;
  private lit: Element | undefined;
  /** Flipping would bury the waste card that is being carried, so it waits for the drop. */
  private flipOwed = false;
  private lastPointer = Number.NEGATIVE_INFINITY;

  constructor(private readonly player: Player) {
    const surface = player.desk.board.element;
    surface.addEventListener("pointerdown", (event) => this.down(event));
    surface.addEventListener("pointermove", (event) => this.move(event));
    surface.addEventListener("pointerup", (event) => this.up(event));
    for (const name of ["pointercancel", "lostpointercapture"] as const) {
      surface.addEventListener(name, (event) => {
        if (event.pointerId === this.touch?.pointer) this.letGo(null);
      });
    }
    // iOS would otherwise raise its magnifier on a quick second tap.
    surface.addEventListener("touchstart", (event) => {
      if (this.pileAt(event) && event.cancelable) event.preventDefault();
    });
    // A screen reader or the Enter key clicks a pile with no pointer at all.
    surface.addEventListener("click", (event) => {
      const pile = this.pileAt(event);
      const alone = event.detail === 0 || event.timeStamp - this.lastPointer > 700;
      if (pile && alone) this.press(pile);
    });
  }

  get dragging(): boolean {
    return this.touch?.dragging === true;
  }

  get held(): Card | null {
    return this.touch?.cards[0]?.card ?? null;
  }

  /** A tap on a pile, from anything but the carrying finger. */
  press(pile: PileView): void {
    const { seat } = this.player.desk;
    if (pile === this.touch?.pile) return;
    if (pile !== seat.hand) this.player.tap(pile);
    else if (this.touch?.pile === seat.waste && this.touch?.cards.length) this.flipOwed = true;
    else this.player.flip();
  }

  /** After any change: a drag goes on unless its own cards have gone. */
  recheck(): void {
    const { touch, player } = this;
    const held = touch?.cards[0]?.card;
    if (!touch || !held) return;
    const now = player.carried(held).map((card) => player.desk.seat.find(card));
    const intact =
      now.length === touch.cards.length &&
      touch.cards.every(
        ({ element, rect }, i) => now[i]?.element === element && same(now[i].rect, rect),
      );
    if (intact && player.free) {
      this.light(touch);
      this.paintBeneath(held);
    } else this.letGo(null);
  }

  cancel(): void {
    this.letGo(null);
  }

  private pileAt({ target }: Event): PileView | undefined {
    return this.player.desk.seat.piles.find(({ element }) => element.contains(target as Node));
  }

  private down(event: PointerEvent): void {
    const { player } = this;
    const { board, seat } = player.desk;
    this.lastPointer = event.timeStamp;
    if (event.button !== 0 || !player.free) return;
    const target = event.target as HTMLElement;
    const pile = this.pileAt(event);
    if (!pile) {
      if (board.centre.element.contains(target)) player.tapMiddle();
      else player.pick(null);
      return;
    }
    if (this.touch || pile === seat.hand) {
      this.press(pile);
      return;
    }
    const touched = target.dataset.card;
    const held = player.grip(pile, touched);
    const cards = (held ? player.carried(held) : []).flatMap((card) => seat.find(card) ?? []);
    const origin = board.element.getBoundingClientRect();
    const start = { x: event.clientX - origin.x, y: event.clientY - origin.y };
    const [pointer, began] = [event.pointerId, event.timeStamp];
    this.touch = {
      pointer,
      pile,
      touched,
      cards,
      origin,
      start,
      now: start,
      began,
      since: player.desk.slips.now(),
      dragging: false,
    };
    for (const { element } of cards) {
      for (const flight of element.getAnimations({ subtree: true })) flight.finish();
      element.classList.add("carried");
    }
    if (held) this.paintBeneath(held);
    // A finger is captured by the card it touched, which may be redrawn; the board stays.
    if (event.isTrusted) board.element.setPointerCapture(pointer);
  }

  private move(event: PointerEvent): void {
    const { touch } = this;
    if (event.pointerId !== touch?.pointer) return;
    touch.now = { x: event.clientX - touch.origin.x, y: event.clientY - touch.origin.y };
    touch.dragging ||= strayed(touch) > STRAY_PX;
    for (const card of touch.cards) carry(card, touch.start, touch.now);
    this.light(touch);
  }

  private up(event: PointerEvent): void {
    const { touch } = this;
    this.lastPointer = event.timeStamp;
    if (event.pointerId !== touch?.pointer) return;
    this.move(event);
    const quick = event.timeStamp - touch.began < QUICK_TAP_MS;
    const wobbled =
      quick && strayed(touch) < 2 * STRAY_PX && distance(touch.now, touch.pile.rect) === 0;
    if (touch.dragging && !wobbled) this.letGo(this.aim(touch));
    else this.letGo(null, () => this.player.tap(touch.pile, touch.touched, touch.since));
  }

  private aim(touch: Touch): Aim | null {
    const { board, seat, rules, position } = this.player.desk;
    const [held, top] = [touch.cards[0]?.card, touch.cards.at(-1)];
    if (!held || !top || !touch.dragging) return null;
    const ground = {
      felt: board.plan.felt,
      dutch: board.centre.ground,
      posts: seat.plan.posts,
      home: touch.pile.rect,
    };
    return aimDrop(rules, position(), held, { finger: touch.now, card: moved(top, touch) }, ground);
  }

  private paintBeneath(card: Card): void {
    const { seat, rules, position } = this.player.desk;
    seat.beneath?.prepare(position().layout, without(rules, position(), card));
  }

  private light(touch: Touch | null): void {
    const aim = touch && this.aim(touch);
    const pile = aim?.fits ? this.player.pileFor(aim.play)?.element : undefined;
    if (pile === this.lit) return;
    this.lit?.classList.remove("lit");
    pile?.classList.add("lit");
    this.lit = pile;
  }

  /**
   * A card that is played snaps onto its pile at once, and the next is uncovered. This frame only
   * moves layers, so even a slow phone is prompt; the piles are redrawn in the next. Any other
   * card flies home.
   */
  private letGo(aim: Aim | null, tap?: () => void): void {
    const { touch, player } = this;
    if (!touch) return;
    const { backlog, seat } = player.desk;
    this.touch = null;
    const landing = aim?.fits ? player.landing(aim.play) : undefined;
    if (landing) backlog.hold();
    // Of several carried cards, only the top one may be going.
    if (aim && landing) this.paintBeneath(aim.play.card);
    const played = aim && player.play(aim, touch.since);
    if (played) seat.beneath?.uncover();
    const left = touch.cards.map((drawn) => {
      const spot = played ? landing?.get(drawn.card as Card) : undefined;
      const at = over(spot ?? moved(drawn, touch), drawn.rect);
      if (spot) {
        carry(drawn, middle(drawn.rect), middle(spot));
        seat.lastSeen.set(drawn.card as Card, at);
      }
      return { ...drawn, at };
    });

    backlog.run(() => {
      this.light(null);
      seat.beneath?.putAway();
      for (const { element } of left) {
        element.classList.remove("carried");
        element.style.transform = "";
      }
      tap?.();
      for (const { element, card, rect, at } of touch.dragging ? left : []) {
        if (element.isConnected && element.dataset.card === card) fly(element, at, rect);
      }
      if (this.flipOwed) {
        this.flipOwed = false;
        player.flip();
      }
    });
  }
}

const strayed = ({ start, now }: Touch): number => Math.hypot(now.x - start.x, now.y - start.y);

function carry({ element }: Drawn, from: Point, to: Point): void {
  // Whole pixels keep the card sharp.
  element.style.transform = `translate(${Math.round(to.x - from.x)}px,${Math.round(to.y - from.y)}px)`;
}

function moved({ rect }: Drawn, { start, now }: Touch): Rect {
  return { ...rect, x: rect.x + now.x - start.x, y: rect.y + now.y - start.y };
}

/** A carried card's picture, when the card is held over `spot`. */
function over(spot: Rect, card: Rect): Rect {
  const [{ x, y }, w, h] = [middle(spot), card.w * LIFT, card.h * LIFT];
  return { x: x - w / 2, y: y - h / 2, w, h };
}
