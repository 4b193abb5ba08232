// Between a reach, which names places on the table, and the pixels of this screen's layout.
import type { Reach } from "../../../net/messages";
import { clamp, distance, middle, type Point, type Rect, rect, TALL } from "../layout/rect";

/** A carried card's middle and its width. */
export interface Pose extends Point {
  w: number;
}

export interface Goal {
  to: "dutch" | "post";
  pile?: number;
  place: Rect;
}

/** A card that has strayed less than this, in its own widths, is only lifted. */
const LIFTED = 0.3;
/** On the felt a card may be dropped at once, so there it is at least this far on its way. */
const AT_THE_FELT = 0.7;
/** In percent. Finer steps would only send a finger's tremble. */
const STEP = 4;

const apart = (a: Point, b: Point) => Math.hypot(a.x - b.x, a.y - b.y);

export const between = (from: Pose, to: Pose, part: number): Pose => ({
  x: from.x + (to.x - from.x) * part,
  y: from.y + (to.y - from.y) * part,
  w: from.w + (to.w - from.w) * part,
});

export const poseOf = (card: Rect): Pose => ({ ...middle(card), w: card.w });

export const rectOf = ({ x, y, w }: Pose): Rect => rect(x - w / 2, y - (w * TALL) / 2, w, w * TALL);

/** Which of `goals` a card at `at` is making for, and how far it has come from `home`. */
export function heading(at: Point, home: Rect, felt: Rect, goals: Goal[]): Omit<Reach, "card"> {
  const start = middle(home);
  const come = apart(start, at);
  const offFelt = distance(at, felt);
  const detour = ({ to, place }: Goal) => {
    const left = apart(at, middle(place));
    if (offFelt === 0) return to === "dutch" ? left : Number.POSITIVE_INFINITY;
    return come + left - apart(start, middle(place));
  };
  const [goal] = [...goals].sort((a, b) => detour(a) - detour(b));
  if (!goal || come < home.w * LIFTED) return {};
  const straight = come / (come + apart(at, middle(goal.place)));
  const way =
    goal.to === "post"
      ? straight
      : (AT_THE_FELT * come) / (come + offFelt) + (1 - AT_THE_FELT) * straight;
  return { to: goal.to, pile: goal.pile, way: STEP * Math.round((100 * way) / STEP) };
}

/**
 * Where a card `w` wide waits to land: over the pile's lower corner, so that the numeral can still
 * be read. Seats wait at different heights, so that a race shows both cards.
 */
export function beside(place: Rect, from: Point, w: number, seat: number): Pose {
  const { x, y } = middle(place);
  const side = from.x < x ? -1 : 1;
  const below = (0.1 + (seat % 3) * 0.07) * place.h;
  return { x: x + side * 0.54 * place.w, y: y + below + (w * TALL) / 2, w };
}

/** A card that has been picked up is larger, and a little nearer to the felt. */
export function lifted(home: Pose, felt: Rect): Pose {
  const toward = { ...middle(felt), w: home.w };
  const part = Math.min(1, (0.45 * home.w) / apart(home, toward));
  return { ...between(home, toward, part), w: home.w * 1.1 };
}

/** Where a card that no pile takes waits: at the felt's edge, in nobody's way. */
export const nearestIn = (felt: Rect, from: Point, w: number): Pose => ({
  x: clamp(felt.x, from.x, felt.x + felt.w),
  y: clamp(felt.y, from.y, felt.y + felt.h),
  w,
});

/** The part of the table on the felt's side of one's own cards. */
export function clearOf(table: Rect, felt: Rect, own: Rect | undefined): Rect {
  if (!own) return table;
  if (felt.y + felt.h <= own.y) return { ...table, h: own.y - table.y };
  if (felt.x < own.x) return { ...table, w: own.x - table.x };
  return { ...table, x: own.x + own.w, w: table.x + table.w - own.x - own.w };
}

export function keptIn(area: Rect, { x, y, w }: Pose): Pose {
  const [across, down] = [w / 2, (w * TALL) / 2];
  return {
    x: clamp(area.x + across, x, area.x + area.w - across),
    y: clamp(area.y + down, y, area.y + area.h - down),
    w,
  };
}
