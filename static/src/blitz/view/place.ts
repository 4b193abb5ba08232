// A place on the felt, and the Dutch pile in it.
import type { Look } from "../art/faces";
import { uncovered } from "../layout/fan";
import type { Point, Rect } from "../layout/rect";
import { numberOf } from "../rules";
import type { Card, Colour } from "../types";
import type { Air } from "./air";
import { CardView } from "./card";
import { element, place } from "./dom";
import { facePrint, placePrint } from "./prints";

export class PlaceView {
  readonly element: HTMLElement;
  private readonly top: CardView;
  private changes = 0;
  private painted = 0;

  constructor(
    felt: HTMLElement,
    readonly rect: Rect,
    origin: Point,
    private readonly colour: Colour,
    private readonly look: Look,
    private readonly highest: number,
  ) {
    this.element = element("div", "blitz-place", felt);
    place(this.element, rect, origin);
    this.top = new CardView(this.element, look);
  }

  /** The card is here at once. If it flies, only the picture waits for it to land. */
  show(card: Card | null, flight?: { air: Air; from: Rect }): void {
    const change = ++this.changes;
    const land = () => {
      // A card that was taken back in mid-air must not land on what has replaced it.
      if (change < this.painted) return;
      this.painted = change;
      this.top.paint(card ? this.print(card, this.rect) : placePrint(this.colour, this.look));
      const number = card ? numberOf(card) : 0;
      this.element.classList.toggle("taken", number > 0);
      this.element.classList.toggle("deep", number > 1);
      this.element.classList.toggle("finished", number === this.highest);
    };
    this.top.name(card);
    if (!flight || !card) land();
    else flight.air.fly(this.print(card, flight.from), flight.from, this.rect, land);
  }

  private print(card: Card, at: Rect): string {
    return facePrint(card, uncovered(at), this.look);
  }
}
