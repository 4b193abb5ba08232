// The felt and its Dutch piles.
import { type Look, placeMark } from "../art/faces";
import { COLOURS, freePlace, type Occupant, settle } from "../layout/centre";
import { uncovered } from "../layout/fan";
import type { Plan } from "../layout/plan";
import type { Rect } from "../layout/rect";
import { colourOf, numberOf } from "../rules";
import type { Card } from "../types";
import { animate, element, fly, place } from "./dom";
import { PileView } from "./pile";

export class CentreView {
  readonly element: HTMLElement;
  private readonly piles: PileView[];
  private concealed = false;

  /** `places` carries the piles' places over from before a change of size. */
  constructor(
    parent: HTMLElement,
    plan: Plan,
    look: Look,
    private readonly highest: number,
    public places: Occupant[] = plan.places.map(() => null),
  ) {
    this.element = element("div", "blitz-felt", parent);
    this.element.dataset.zone = "dutch";
    this.element.setAttribute("role", "group");
    this.element.setAttribute("aria-label", "Dutch piles");
    place(this.element, plan.felt);
    this.piles = COLOURS.flatMap((colour) =>
      plan.places.slice(0, plan.places.length / 4).map(() => colour),
    ).map((colour, i) => {
      const spot = element("div", "blitz-place", this.element);
      spot.append(placeMark(colour, look));
      return new PileView(spot, plan.places[i] as Rect, plan.felt, look);
    });
    for (const i of this.places.keys()) this.draw(i);
  }

  /** Returns the place where `landing` has just appeared, if it has. */
  show(dutch: Card[], landing?: Card): PileView | undefined {
    const before = this.places;
    this.places = settle(before, dutch);
    let landed: PileView | undefined;
    for (const [i, now] of this.places.entries()) {
      if (now?.card === before[i]?.card) continue;
      this.draw(i);
      if (now && now.card === landing) landed = this.piles[i];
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
  placeFor(pile: number, card: Card): PileView | undefined {
    const taken = this.places.findIndex((occupant) => occupant?.pile === pile);
    return this.piles[taken < 0 ? freePlace(this.places, card) : taken];
  }

  /** Each pile's place, by the pile's number. */
  get ground(): Rect[] {
    const rects: Rect[] = [];
    for (const [i, occupant] of this.places.entries()) {
      if (occupant) rects[occupant.pile] = (this.piles[i] as PileView).rect;
    }
    return rects;
  }

  private draw(i: number): void {
    const pile = this.piles[i] as PileView;
    const card = this.concealed ? undefined : this.places[i]?.card;
    const spot = uncovered(pile.rect);
    const number = card ? numberOf(card) : 0;
    const under =
      card && number > 1 ? [{ ...spot, card: colourOf(card) + (number - 1), buried: true }] : [];
    pile.show(card ? [...under, { ...spot, card }] : []);
    pile.element.classList.toggle("taken", number > 0);
    pile.element.classList.toggle("finished", number === this.highest);
  }
}

export function land(pile: PileView, from: Rect): void {
  const top = pile.faceUp.at(-1);
  if (top) fly(top.element, from, top.rect);
}
