// The felt and its Dutch piles.
import { say } from "../../../words/say";
import type { Look } from "../art/faces";
import { COLOURS, freePlace, type Occupant, settle } from "../layout/centre";
import type { Plan } from "../layout/plan";
import type { Rect } from "../layout/rect";
import type { Shown } from "../play/prediction";
import type { Card, Colour } from "../types";
import { animate, element, place } from "./dom";
import { Air } from "./overlays/air";
import { type Owner, PlaceView } from "./place";

export class CentreView {
  readonly element: HTMLElement;
  private readonly piles: PlaceView[];
  private readonly air: Air;
  private dutch: Card[] | null = null;
  private owners: Owner[] = [];
  private concealed = false;

  /** `places` carries the piles' places over from before a change of size. */
  constructor(
    parent: HTMLElement,
    plan: Plan,
    look: Look,
    highest: number,
    public places: Occupant[] = plan.places.map(() => null),
  ) {
    this.element = element("div", "blitz-felt", parent);
    this.element.dataset.zone = "dutch";
    this.element.setAttribute("role", "group");
    this.element.setAttribute("aria-label", say("Dutch piles"));
    place(this.element, plan.felt);
    this.piles = plan.places.map((rect, i) => {
      const colour = COLOURS[Math.floor((i * 4) / plan.places.length)] as Colour;
      const pile = new PlaceView(this.element, rect, plan.felt, colour, look, highest);
      pile.element.classList.toggle("first", i % (plan.places.length / 4) === 0);
      return pile;
    });
    const cards = [plan.places[0] as Rect, ...(plan.own ? [plan.own.blitz] : [])];
    this.air = new Air(
      parent,
      cards.reduce((a, b) => (a.w > b.w ? a : b)),
    );
    for (const i of this.places.keys()) this.draw(i);
  }

  /** Who sits where, by seat. */
  introduce(owners: Owner[]): void {
    if (JSON.stringify(owners) === JSON.stringify(this.owners)) return;
    this.owners = owners;
    for (const i of this.places.keys()) this.draw(i);
  }

  /** Returns the place where `played` has just appeared, if it has. Given a `from`, it flies in. */
  show({ dutch, dutchBy }: Shown, played?: { card: Card; from?: Rect }): Rect | undefined {
    if (dutch === this.dutch) return undefined;
    this.dutch = dutch;
    const before = this.places;
    this.places = settle(before, dutch, dutchBy);
    let landed: Rect | undefined;
    for (const [i, now] of this.places.entries()) {
      if (now?.card === before[i]?.card && now?.by === before[i]?.by) continue;
      const fresh = played && now?.card === played.card;
      this.draw(i, fresh ? played.from : undefined);
      if (fresh) landed = this.piles[i]?.rect;
    }
    return landed;
  }

  conceal(concealed: boolean): void {
    if (concealed === this.concealed) return;
    this.concealed = concealed;
    for (const i of this.places.keys()) this.draw(i);
  }

  /** Rings the pile that a race was for, if the winning card is still on top. */
  spotlight(card?: Card): void {
    const pile = this.piles[this.places.findIndex((occupant) => occupant?.card === card)];
    if (!pile || !card) return;
    const ring = (width: number) => ({ boxShadow: `0 0 0 ${width * pile.rect.w}px #ffd23c` });
    animate(pile.element, [ring(0), ring(0.1), ring(0.04), ring(0.1), ring(0)], {
      duration: 2000,
      easing: "linear",
    });
  }

  /** Where a card played on this pile goes. A pile not yet started takes the next free place. */
  placeFor(pile: number, card: Card): PlaceView | undefined {
    const taken = this.places.findIndex((occupant) => occupant?.pile === pile);
    return this.piles[taken < 0 ? freePlace(this.places, card) : taken];
  }

  /** Each pile's place, by the pile's number. */
  get ground(): Rect[] {
    const rects: Rect[] = [];
    for (const [i, occupant] of this.places.entries()) {
      if (occupant) rects[occupant.pile] = (this.piles[i] as PlaceView).rect;
    }
    return rects;
  }

  private draw(i: number, from?: Rect): void {
    const top = this.concealed ? null : this.places[i];
    this.piles[i]?.show(
      top?.card ?? null,
      this.owners[top?.by ?? -1],
      from && { air: this.air, from },
    );
  }
}
