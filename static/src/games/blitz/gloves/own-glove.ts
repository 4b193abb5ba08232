// Tells the room what one's own glove is doing. It looks on a timer, and so adds nothing to a drag.
import type { HandsChannel } from "../../../net/feed";
import type { Reach } from "../../../net/messages";
import { middle } from "../layout/rect";
import { sourceOf, targets } from "../rules";
import type { Card } from "../types";
import type { Drawn } from "../view/pile";
import type { Scene } from "./scene";
import { type Goal, heading } from "./spots";

/** A tap that plays a card is over about as soon as this, and needs no glove. */
const FIRST_LOOK_MS = 60;
const LOOK_MS = 100;
/** A glove that is held still is told again, well before the others give it up. */
const REPEAT_MS = 500;

type Carrying = Reach & { card: Card };

export class OwnGlove {
  private timer: ReturnType<typeof setTimeout> | undefined;
  private told: { card: Card; text: string; at: number } | null = null;
  private restUntil = 0;

  constructor(
    private readonly channel: HandsChannel,
    private scene: Scene,
  ) {
    addEventListener("pointerdown", this.wake, { passive: true });
    this.wake();
  }

  follow(scene: Scene): void {
    this.scene = scene;
    if (this.timer === undefined && this.held()) this.wake();
  }

  rest(ms: number): void {
    this.restUntil = performance.now() + ms;
  }

  close(): void {
    removeEventListener("pointerdown", this.wake);
    clearTimeout(this.timer);
    if (this.told) this.channel.reach({});
  }

  private readonly wake = (): void => {
    this.timer ??= setTimeout(this.look, FIRST_LOOK_MS);
  };

  private readonly look = (): void => {
    const { told, scene } = this;
    const held = this.held();
    if (held) this.tell(this.reachOf(held));
    // A card that has been played stays out until it is known to have landed, or to have lost.
    else if (told && !scene.waiting) {
      if (scene.board.own?.find(told.card)) this.channel.reach({});
      this.told = null;
    }
    this.timer = held || this.told ? setTimeout(this.look, LOOK_MS) : undefined;
  };

  private held(): Drawn | undefined {
    const { board, live, holds } = this.scene;
    const cards = live ? board.own?.piles.flatMap((pile) => pile.faceUp) : undefined;
    return cards?.find(({ card }) => holds(card as Card));
  }

  private tell(reach: Carrying): void {
    const [text, at] = [JSON.stringify(reach), performance.now()];
    const known = text === this.told?.text && at < this.told.at + REPEAT_MS;
    if (known || at < this.restUntil) return;
    this.told = { card: reach.card, text, at };
    this.channel.reach(reach);
  }

  private reachOf({ element, rect, card: held }: Drawn): Carrying {
    const { board, state, shown } = this.scene;
    const card = held as Card;
    if (!shown.own) return { card };
    // Of several cards in the hand, only the top one can go to the middle.
    const top = sourceOf(state.rules, shown.own.layout, card)?.cards.at(-1) ?? card;
    const fitting = [
      ...targets(state.rules, shown.own, top).filter(({ to }) => to === "dutch"),
      ...targets(state.rules, shown.own, card).filter(({ to }) => to === "post"),
    ];
    const goals = fitting.flatMap(({ to, pile }): Goal[] => {
      const view = to === "dutch" ? board.centre.placeFor(pile, top) : board.own?.posts[pile];
      return view ? [{ to, pile, place: view.rect }] : [];
    });
    const { felt } = board.plan;
    if (!goals.some(({ to }) => to === "dutch")) goals.push({ to: "dutch", place: felt });
    const [box, origin] = [element.getBoundingClientRect(), board.element.getBoundingClientRect()];
    const at = middle({ x: box.x - origin.x, y: box.y - origin.y, w: box.width, h: box.height });
    const where = heading(at, rect, felt, goals);
    return { card: where.to === "dutch" ? top : card, ...where };
  }
}
