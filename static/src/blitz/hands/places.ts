// Between a reach, which names places on the table, and the pixels of this screen's layout.
import type { Reach } from "../../net/messages";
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

/** Where a card `w` wide waits to land: at the place's near edge, so that its top can be read. */
export function beside(place: Rect, from: Point, w: number): Pose {
  const { x, y } = middle(place);
  const [dx, dy] = [from.x - x, from.y - y];
  const out = Math.max(Math.abs(dx) / place.w, Math.abs(dy) / place.h, 1e-6);
  const reach = (0.24 + w / place.w / 2) / out;
  return { x: x + dx * Math.min(reach, 1), y: y + dy * Math.min(reach, 1), w };
}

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
