// A turn in the making. Nobody else sees it, and all of it can be taken back, until it is sent.
import { inOrder, other, reach, same } from "./rules";
import type { Card, CardPlay, DuelRules, DuelView, Side, Square } from "./types";

export class Draft {
  plays: CardPlay[] = [];
  picked: Card | null = null;

  constructor(
    private readonly view: Pick<DuelView, "tokens" | "mine">,
    private readonly side: Side,
    private readonly evenMoves: DuelRules["even_moves"],
  ) {}

  /** Where the stack stands so far. */
  get square(): Square {
    return this.plays.reduce((at, play) => play.to ?? at, this.view.tokens[this.side]);
  }

  get kept(): Card[] {
    const hand = inOrder(this.view.mine?.hand ?? []);
    return hand.filter((card) => !this.plays.some((play) => play.card === card));
  }

  /** The squares that the picked card reaches; with none picked, those that any card does. */
  get targets(): Square[] {
    const squares = this.candidates.flatMap((card) => this.reach(card));
    return squares.filter((square, i) => squares.findIndex((each) => same(each, square)) === i);
  }

  /** One tap picks a card, the next plays it on the spot, and a third takes it back. */
  tap(card: Card): void {
    if (!this.kept.includes(card)) this.takeBack(card);
    else if (card === this.picked || !this.reach(card).length) this.play({ card });
    else this.picked = card;
  }

  /** With no card picked, spends the one that the hand will miss least. */
  moveTo(to: Square): boolean {
    const reaches = (card: Card) => this.reach(card).some((square) => same(square, to));
    const card = this.candidates.reverse().find(reaches);
    if (card) this.play({ card, to });
    return card !== undefined;
  }

  undo(): void {
    if (this.picked) this.picked = null;
    else this.plays = this.plays.slice(0, -1);
  }

  private get candidates(): Card[] {
    return this.picked ? [this.picked] : this.kept;
  }

  private reach(card: Card): Square[] {
    return reach(card, this.square, this.view.tokens[other(this.side)], this.evenMoves);
  }

  private play(play: CardPlay): void {
    this.plays = [...this.plays, play];
    this.picked = null;
  }

  /** Later moves started from this card's square, so they come back with it. */
  private takeBack(card: Card): void {
    const index = this.plays.findIndex((play) => play.card === card);
    const moved = this.plays[index]?.to;
    this.plays = this.plays.filter((play, i) => i < index || (i > index && !(moved && play.to)));
    this.picked = null;
  }
}
