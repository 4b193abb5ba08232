// One card's element. It stays while the cards that it shows come and go, which is cheap to draw.
import type { Look } from "../art/faces";
import { cardName } from "../card-words";
import type { Card } from "../types";
import { element, mark } from "./dom";

export class CardView {
  readonly element: HTMLElement;
  private readonly picture: HTMLElement;
  private print = "";
  private named: Card | null = null;

  constructor(
    parent: Element,
    private readonly look: Look,
  ) {
    this.element = element("span", "blitz-card", parent);
    this.picture = element("span", "blitz-print", this.element);
  }

  /** What a screen reader or a program finds here; null for a card that cannot be read. */
  name(card: Card | null): void {
    if (card === this.named) return;
    this.named = card;
    mark(this.element, "data-card", card);
    mark(this.element, "role", card && "img");
    mark(this.element, "aria-label", card && cardName(card, this.look));
  }

  paint(print: string): void {
    if (print !== this.print) this.picture.style.backgroundImage = print;
    this.print = print;
  }
}
