// A place on the felt, and the Dutch pile in it.
import { say } from "../../../words/say";
import type { Look } from "../art/faces";
import { uncovered } from "../layout/fan";
import type { Point, Rect } from "../layout/rect";
import { numberOf } from "../rules";
import type { Card, Colour } from "../types";
import { CardView } from "./card";
import { element, mark, place } from "./dom";
import type { Air } from "./overlays/air";
import { facePrint, placePrint, tokenPrint } from "./prints";

export interface Owner {
  name: string;
  deck: string;
  own: boolean;
}

export class PlaceView {
  readonly element: HTMLElement;
  private readonly top: CardView;
  private readonly token: HTMLElement;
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
    this.token = element("span", "blitz-token", this.top.element);
    this.token.hidden = true;
  }

  /** The card is here at once. If it flies, only the picture waits for it to land. */
  show(card: Card | null, owner?: Owner, flight?: { air: Air; from: Rect }): void {
    const change = ++this.changes;
    const land = () => {
      // A card that was taken back in mid-air must not land on what has replaced it.
      if (change < this.painted) return;
      this.painted = change;
      this.top.paint(card ? this.print(card, this.rect) : placePrint(this.colour, this.look));
      this.token.hidden = !owner;
      if (owner) this.token.style.backgroundImage = tokenPrint(owner.deck);
      this.token.classList.toggle("mine", owner?.own === true);
      const number = card ? numberOf(card) : 0;
      this.element.classList.toggle("taken", number > 0);
      this.element.classList.toggle("deep", number > 1);
      this.element.classList.toggle("finished", number === this.highest);
    };
    this.top.name(card);
    const whose =
      owner && (owner.own ? say("Your card") : say("Played by {name}", { name: owner.name }));
    mark(this.top.element, "title", whose ?? null);
    if (!flight || !card) land();
    else flight.air.fly(this.print(card, flight.from), flight.from, this.rect, land);
  }

  private print(card: Card, at: Rect): string {
    return facePrint(card, uncovered(at), this.look);
  }
}
