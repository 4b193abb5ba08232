// One glove on screen. It waits off the table in a layer of its own, and only ever moves by transform.
import { deckColour } from "../../../art/backs";
import { type Point, type Rect, TALL } from "../layout/rect";
import type { Card } from "../types";
import { element, mark } from "../view/dom";
import { glove } from "./art";
import { between, type Pose, poseOf } from "./spots";

const AWAY = "translate(-400%,0)";
const HOME_MS = 260;
/** How far the fingers come over the card's edge, in card widths. */
const GRIP = 0.16;

export type Ease = (part: number) => number;
export const steadily: Ease = (part) => part;
export const gently: Ease = (part) => part * part * (3 - 2 * part);

export class Glove {
  /** Null once it has let go, though it may still be on its way home. */
  card: Card | null = null;
  pose: Pose | null = null;
  /** The pile that it is coming for. */
  wanted: Rect | null = null;
  private readonly element: HTMLElement;
  private readonly ring: HTMLElement;
  private readonly face: HTMLElement;
  private home: Pose = { x: 0, y: 0, w: 0 };
  private trip = { from: this.home, to: this.home, began: 0, ms: 0, ease: steadily };
  private until = 0;
  private readonly transforms = new Map<HTMLElement, string>();

  /** It is drawn `width` wide and scaled down. Its arm comes from the direction of `arm`. */
  constructor(
    parent: HTMLElement,
    readonly seat: number,
    deck: string,
    private readonly width: number,
    arm: Point,
    private readonly calm: () => boolean,
  ) {
    this.ring = element("div", "blitz-wanted");
    parent.prepend(this.ring);
    this.element = element("div", "blitz-glove", parent);
    this.element.dataset.from = String(seat);
    for (const { style } of [this.element, this.ring]) {
      style.cssText = `font-size:${width}px;color:${deckColour(deck)};transform:${AWAY}`;
    }
    this.face = element("span", "blitz-glove-card", this.element);
    const turn = Math.atan2(arm.x, -arm.y);
    const edge = 0.5 / Math.max(Math.abs(Math.sin(turn)), Math.abs(Math.cos(turn)) / TALL);
    const worn = element("span", "blitz-glove-art", this.element);
    worn.style.transform = `rotate(${turn}rad) translateY(${GRIP - edge}em)`;
    worn.append(glove(deck));
  }

  pickUp(card: Card, print: string, home: Pose): void {
    this.card = card;
    this.home = home;
    this.pose = { ...home, w: home.w * 0.9 };
    this.face.style.backgroundImage = print;
    this.face.style.visibility = "";
    mark(this.element, "data-carrying", card);
  }

  /** With no more news, it goes home at `until`. */
  reach(to: Pose, ms: number, ease: Ease, until: number, now: number): void {
    this.trip = { from: this.pose ?? to, to, began: now, ms: this.calm() ? 0 : ms, ease };
    this.until = until;
  }

  /** A glove whose card has been played, or has gone some other way, goes back `empty`. */
  goHome(now: number, empty = false): void {
    if (!this.card) return;
    this.card = this.wanted = null;
    mark(this.element, "data-carrying", null);
    if (empty) this.face.style.visibility = "hidden";
    const to = empty ? { ...this.home, w: this.home.w * 0.4 } : this.home;
    this.reach(to, HOME_MS, gently, now + (this.calm() ? 0 : HOME_MS), now);
  }

  vanish(): void {
    this.goHome(0);
    this.move(null, { x: 0, y: 0 });
  }

  /** Returns whether it is still out. `origin` is its parent's corner. */
  draw(now: number, origin: Point): boolean {
    if (!this.pose) return false;
    if (now >= this.until) this.goHome(now);
    const { from, to, began, ms, ease } = this.trip;
    const part = ms > 0 ? Math.max(0, Math.min((now - began) / ms, 1)) : 1;
    this.move(now < this.until ? between(from, to, ease(part)) : null, origin);
    return this.pose !== null;
  }

  private move(pose: Pose | null, origin: Point): void {
    this.pose = pose;
    this.put(this.element, pose, origin);
    this.put(this.ring, this.wanted && poseOf(this.wanted), origin);
  }

  private put(part: HTMLElement, pose: Pose | null, origin: Point): void {
    const transform = pose
      ? `translate(${pose.x - origin.x}px,${pose.y - origin.y}px) scale(${pose.w / this.width})`
      : AWAY;
    if (transform !== this.transforms.get(part)) part.style.transform = transform;
    this.transforms.set(part, transform);
  }
}
