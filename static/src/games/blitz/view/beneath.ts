// What lies under a carried card, painted while it is carried. A drop then uncovers the next card
// by moving a ready layer, which fits in its first frame; redrawing the piles does not.
import type { Look } from "../art/faces";
import { fan, type Spot, uncovered } from "../layout/fan";
import type { SeatPlan } from "../layout/seats";
import type { Card, LayoutView } from "../types";
import { element, place } from "./dom";
import { facePrint } from "./prints";

type Top = Spot & { card: Card };

/** The cards that come to the top of a pile. The waste's next card is drawn there all along. */
function newTops(plan: SeatPlan, before: LayoutView, after: LayoutView): Top[] {
  const tops = after.posts.flatMap((post, i) => {
    const [card, zone] = [post.at(-1), plan.posts[i]];
    if (!card || !zone || card === before.posts[i]?.at(-1)) return [];
    return [{ ...(fan(post.length, zone).at(-1) as Spot), card }];
  });
  const { blitz: card } = after;
  return card && card !== before.blitz ? [...tops, { ...uncovered(plan.blitz), card }] : tops;
}

export class Beneath {
  /** Two, as a post pile's refill also uncovers a Blitz card. They wait off the table. */
  private readonly pictures: HTMLElement[];
  private readonly painted: string[] = [];
  private tops: Top[] = [];
  private showing = false;

  constructor(
    board: HTMLElement,
    private readonly plan: SeatPlan,
    private readonly look: Look,
  ) {
    this.pictures = [0, 1].map(() => {
      const picture = element("span", "blitz-print blitz-flyer blitz-next", board);
      place(picture, plan.blitz, plan.blitz);
      return picture;
    });
  }

  /** `after` is the layout with the carried cards gone. */
  prepare(before: LayoutView, after: LayoutView): void {
    this.tops = newTops(this.plan, before, after);
    for (const [i, top] of this.tops.entries()) {
      const [print, picture] = [facePrint(top.card, top, this.look), this.pictures[i]];
      if (picture && print !== this.painted[i]) picture.style.backgroundImage = print;
      this.painted[i] = print;
    }
  }

  uncover(): void {
    this.showing = true;
    for (const [i, { rect }] of this.tops.entries()) {
      const onto = `translate(${rect.x}px,${rect.y}px) scale(${rect.w / this.plan.blitz.w})`;
      this.pictures[i]?.style.setProperty("transform", onto);
    }
  }

  shows(card: Card | null): boolean {
    return this.showing && this.tops.some((top) => top.card === card);
  }

  /** Once the piles themselves show those cards. */
  putAway(): void {
    this.showing = false;
    for (const { style } of this.pictures) style.transform = "";
  }
}
