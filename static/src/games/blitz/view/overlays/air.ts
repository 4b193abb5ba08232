// Cards in the air, on their way to the Dutch piles.
import type { Rect } from "../../layout/rect";
import { animate, element, MOVE_MS, place } from "../dom";

/** More than this are seldom in the air at once; the next one cuts the oldest flight short. */
const FLYERS = 5;

interface Flyer {
  picture: HTMLElement;
  flight?: Animation;
}

/** The flyers wait off the table in layers of their own, so a flight makes and sorts nothing. */
export class Air {
  private readonly flyers: Flyer[];
  private flights = 0;

  /** `size` is that of the largest card, so that no picture is stretched. */
  constructor(
    parent: HTMLElement,
    private readonly size: Rect,
  ) {
    this.flyers = Array.from({ length: FLYERS }, () => {
      const picture = element("span", "blitz-print blitz-flyer", parent);
      place(picture, size, size);
      return { picture };
    });
  }

  fly(print: string, from: Rect, to: Rect, landed: () => void): void {
    const flyer = this.flyers[this.flights++ % FLYERS] as Flyer;
    flyer.flight?.finish();
    flyer.picture.style.backgroundImage = print;
    const frames = [from, to].map(({ x, y, w }) => ({
      transform: `translate(${x}px,${y}px) scale(${w / this.size.w})`,
    }));
    flyer.flight = animate(flyer.picture, frames, { duration: MOVE_MS });
    if (flyer.flight) flyer.flight.onfinish = landed;
    else landed();
  }
}
