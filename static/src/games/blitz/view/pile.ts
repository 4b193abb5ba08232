// One pile on screen. Each depth keeps its element, so redrawing never disturbs a drag.
import type { Look } from "../art/faces";
import type { Spot } from "../layout/fan";
import { type Point, type Rect, same } from "../layout/rect";
import type { Card } from "../types";
import { CardView } from "./card";
import { place } from "./dom";
import { backPrint, facePrint } from "./prints";

/** A face, or a deck's back. A `buried` card is there to give the pile its thickness. */
export type Lying = Spot & { buried?: boolean } & ({ card: Card } | { deck: string });

export interface Drawn {
  element: HTMLElement;
  rect: Rect;
  card: Card | null;
}

export class PileView {
  private lying: Lying[] = [];
  private drawn: Drawn[] = [];
  private readonly views: CardView[] = [];

  constructor(
    readonly element: HTMLElement,
    readonly rect: Rect,
    origin: Point,
    private readonly look: Look,
  ) {
    place(element, rect, origin);
  }

  /** Bottom first. Returns the face-up cards that were not on the pile before. */
  show(pile: Lying[]): Drawn[] {
    // A buried card that comes to light was there all along.
    const known = this.lying.map((lying) => ("card" in lying ? lying.card : null));
    for (const gone of this.views.splice(pile.length)) gone.element.remove();
    this.drawn = pile.map((lying, depth) => this.draw(lying, depth));
    this.lying = pile;
    return this.faceUp.filter(({ card }) => !known.includes(card));
  }

  /** The cards that can be read, bottom first. */
  get faceUp(): Drawn[] {
    return this.drawn.filter(({ card }) => card);
  }

  private draw(lying: Lying, depth: number): Drawn {
    const old = this.drawn[depth];
    if (!old) this.views.push(new CardView(this.element, this.look));
    const view = this.views[depth] as CardView;
    const card = "card" in lying && !lying.buried ? lying.card : null;
    if (!old || !same(old.rect, lying.rect)) place(view.element, lying.rect, this.rect);
    view.name(card);
    view.paint("card" in lying ? facePrint(lying.card, lying, this.look) : backPrint(lying.deck));
    view.element.classList.toggle("buried", lying.buried === true);
    return { element: view.element, rect: lying.rect, card };
  }
}
