// One pile on screen. A card that stays keeps its element, so redrawing never disturbs a drag.
import { back } from "../../art/backs";
import { cardName, face, type Look } from "../art/faces";
import type { Spot } from "../layout/fan";
import { type Point, type Rect, same } from "../layout/rect";
import type { Card } from "../types";
import { element, mark, place } from "./dom";

/** A face, or a deck's back. A `buried` card is there to give the pile its thickness. */
export type Lying = Spot & { buried?: boolean } & ({ card: Card } | { deck: string });

export interface Drawn {
  element: HTMLElement;
  rect: Rect;
  card: Card | null;
}

export class PileView {
  private drawn = new Map<string, Drawn>();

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
    const before = this.drawn;
    const known = new Set([...before.values()].map(({ card }) => card));
    const arrived: Drawn[] = [];
    this.drawn = new Map();
    let under: HTMLElement | undefined;
    for (const [depth, lying] of pile.entries()) {
      const key = "card" in lying ? lying.card + lying.cut : lying.deck + depth;
      const old = before.get(key);
      before.delete(key);
      const card = "card" in lying && !lying.buried ? lying.card : null;
      const drawn = { element: old?.element ?? this.draw(lying), rect: lying.rect, card };
      if (!old || !same(old.rect, lying.rect)) place(drawn.element, lying.rect, this.rect);
      if (!old || old.card !== card) this.name(drawn);
      drawn.element.classList.toggle("buried", lying.buried === true);
      if (!old && under) under.after(drawn.element);
      else if (!old) this.element.prepend(drawn.element);
      // A buried card that comes to light was there all along.
      if (card && !old && !known.has(card)) arrived.push(drawn);
      this.drawn.set(key, drawn);
      under = drawn.element;
    }
    for (const gone of before.values()) gone.element.remove();
    return arrived;
  }

  /** The cards that can be read, bottom first. */
  get faceUp(): Drawn[] {
    return [...this.drawn.values()].filter(({ card }) => card);
  }

  private draw(lying: Lying): HTMLElement {
    const made = element("span", "blitz-card");
    made.append("card" in lying ? face(lying.card, lying.cut, this.look) : back(lying.deck));
    return made;
  }

  private name({ element, card }: Drawn): void {
    mark(element, "data-card", card);
    mark(element, "role", card && "img");
    mark(element, "aria-label", card && cardName(card, this.look));
  }
}
