// Where a seat's piles lie: one's own under the thumb, the others' as large as room allows.
import { TAB } from "./fan";
import { cardAt, clamp, inset, mirror, type Rect, rect, TALL } from "./rect";

export interface SeatPlan {
  /** A `chip` or a `lane` shows only the Blitz pile. */
  kind: "own" | "whole" | "chip" | "lane";
  box: Rect;
  /** The size of the seat's text. */
  text: number;
  /** Who is sitting there, at someone else's seat. */
  label?: Rect;
  count: Rect;
  points?: Rect;
  /** A lane's row of beads. */
  track?: Rect;
  blitz: Rect;
  /** Each is a card wide, and as tall as its fan may grow. */
  posts: Rect[];
  waste?: Rect;
  hand?: Rect;
}

/** The least fan, in card widths, that keeps the longest post pile readable, two abreast. */
export const leastFan = (highest: number) => (Math.ceil((highest - 2) / 2) * TAB) / 2 + 0.02;
const PAD = 6;
/** In card widths: one's own points and count, and with them the three piles under the thumb. */
const POINTS = 0.75;
const COUNT = 0.9;
export const THUMB = POINTS + COUNT + 3;

const row = (count: number, x: number, step: number, at: (x: number) => Rect): Rect[] =>
  Array.from({ length: count }, (_, i) => at(x + i * step));

export const stackedHeight = (card: number, fan: number) => card * (2 * TALL + fan) + 3 * PAD + 4;
export const stackedWidth = (card: number, posts: number) =>
  Math.max(posts, THUMB) * (card + 4) + 2 * PAD;

/** Post piles above, and the points, Blitz pile, waste and hand in a row beneath them. */
export function ownStacked(box: Rect, card: number, posts: number): SeatPlan {
  const inner = inset(box, PAD);
  const spread = (cards: number, gaps: number, least: number) => {
    const w = Math.min(card, (inner.w - least * gaps) / cards);
    const gap = Math.min(w * 0.2, (inner.w - w * cards) / gaps);
    return { w, gap, x: inner.x + (inner.w - w * cards - gap * gaps) / 2 };
  };
  const { w, gap, x } = spread(THUMB, 3, card > 55 ? 8 : 6);
  const top = inner.y + inner.h - w * TALL - 2;
  const at = (cards: number, gaps: number) => cardAt(x + cards * w + gaps * gap, top, w);
  const post = spread(posts, posts - 1, 4);
  const zone = (left: number) => rect(left, inner.y, post.w, top - inner.y - PAD - 2);
  return {
    kind: "own",
    box,
    text: clamp(11, w * 0.19, 16),
    points: { ...at(0, 0), w: POINTS * w },
    count: { ...at(POINTS, 1), w: COUNT * w },
    blitz: at(THUMB - 3, 1),
    waste: at(THUMB - 2, 2),
    hand: at(THUMB - 1, 3),
    posts: row(posts, post.x, post.w + post.gap, zone),
  };
}

/** In card widths: the points, the count, every pile, and margins. */
export const rowSpan = (posts: number) => posts * 1.12 + THUMB + 1.02;
export const rowHeight = (card: number, fan: number) => card * (TALL + fan + 0.24);

export function ownRow(box: Rect, card: number, posts: number): SeatPlan {
  const left = box.x + (box.w - card * rowSpan(posts)) / 2 + card * 0.12;
  const top = box.y + card * 0.12;
  const at = (cards: number) =>
    cardAt(left + cards * card, box.y + (box.h - card * TALL) / 2, card);
  const blitz = POINTS + 0.12 + COUNT;
  const wood = blitz + 1.48 + posts * 1.12;
  const zone = (x: number) => rect(x, top, card, box.h - card * 0.24);
  return {
    kind: "own",
    box,
    text: clamp(11, card * 0.17, 24),
    points: { ...at(0), w: POINTS * card },
    count: { ...at(blitz - COUNT), w: COUNT * card },
    blitz: at(blitz),
    posts: row(posts, at(blitz + 1.3).x, card * 1.12, zone),
    waste: at(wood),
    hand: at(wood + 1.12),
  };
}

/** Post piles keep their order, so that their keys still read from left to right. */
export function forLeftHand(plan: SeatPlan): SeatPlan {
  const flip = (part: Rect) => mirror(part, plan.box);
  return {
    ...plan,
    points: plan.points && flip(plan.points),
    count: flip(plan.count),
    blitz: flip(plan.blitz),
    posts: plan.posts.map(flip).reverse(),
    waste: plan.waste && flip(plan.waste),
    hand: plan.hand && flip(plan.hand),
  };
}

const wholeSpan = (posts: number) => posts * 1.08 + 2.8;
const wholeText = (card: number) => Math.max(13, card * 0.3);
const wholeHeight = (card: number) => card * (TALL + 0.5) + wholeText(card) * 1.9;

/** A line with the name, the points and the count, and the piles under it. */
function whole(box: Rect, card: number, posts: number, scored: boolean): SeatPlan {
  const text = wholeText(card);
  const head = rect(box.x + text * 0.4, box.y + text * 0.25, box.w - text * 0.8, text * 1.45);
  const count = { ...head, x: head.x + head.w - text * 4.2, w: text * 4.2 };
  const points =
    scored && box.w > text * 17 ? { ...head, x: count.x - text * 4.8, w: text * 4.4 } : undefined;
  const left = box.x + (box.w - card * wholeSpan(posts)) / 2 + card * 0.18;
  const top = box.y + text * 1.9 + card * 0.04;
  const at = (cards: number) => cardAt(left + cards * card, top + card * 0.12, card);
  return {
    kind: "whole",
    box,
    text,
    label: { ...head, w: (points ?? count).x - head.x - 2 },
    points,
    count,
    blitz: at(0),
    posts: row(posts, at(1.28).x, card * 1.08, (x) => rect(x, top, card, card * (TALL + 0.36))),
    waste: at(1.44 + posts * 1.08),
  };
}

/** The name over the count, beside the Blitz card. A long one is a lane, with a track. */
function chip(box: Rect, scored: boolean): SeatPlan {
  const pad = Math.max(3, box.h * 0.08);
  const card = Math.min((box.h - 2 * pad) / TALL, box.w * 0.3);
  const blitz = cardAt(box.x + box.w - pad - card, box.y + (box.h - card * TALL) / 2, card);
  const lane = box.w > Math.max(230, box.h * 3.6);
  const text = lane
    ? Math.max(12, Math.min(box.h * 0.26, box.w * 0.052))
    : clamp(11, Math.min(box.h * 0.24, box.w * 0.11), 30);
  const points = lane && scored ? { ...blitz, x: blitz.x - text * 3.2, w: text * 3 } : undefined;
  const x = box.x + pad + (lane ? 0 : 1);
  const w = (points ?? blitz).x - x - (lane ? pad : 2);
  const [pill, high] = [Math.min(w, text * 4.6), Math.min(text * 1.45, box.h * 0.44)];
  const count = rect(lane ? x + w - pill : x, box.y + box.h - pad - high, pill, high);
  const top = box.y + (lane ? pad : 2);
  const label = rect(x, top, w, count.y - top);
  const track = lane ? rect(x, count.y + high * 0.25, w - pill - pad, high / 2) : undefined;
  return { kind: lane ? "lane" : "chip", box, text, label, count, points, track, blitz, posts: [] };
}

export interface Gallery {
  count: number;
  posts: number;
  /** The widest that a card in a whole layout may be; 0 for chips alone. */
  card: number;
  /** If cards would be narrower than this, seats are chips. */
  smallest: number;
  chipHeight: number;
  /** Whether seats with room for it show their points. */
  scored: boolean;
  /** Left out, as many as suit the area. */
  columns?: number;
}

/** Other people's seats, from the top of `area`, using no more of its height than they need. */
export function gallery(
  area: Rect,
  { count, posts, smallest, scored, ...most }: Gallery,
): SeatPlan[] {
  const gap = clamp(4, area.w / 100, 12);
  const grid = (columns: number) => {
    const rows = Math.ceil(count / columns);
    const w = (area.w - gap * (columns - 1)) / columns;
    const h = (area.h - gap * (rows - 1)) / rows;
    let card = Math.floor(Math.min(most.card, w / wholeSpan(posts)));
    while (card > 0 && wholeHeight(card) > h) card--;
    return { columns, w, h, card };
  };
  const boxes = (columns: number, w: number, h: number) =>
    Array.from({ length: count }, (_, i) => {
      const line = Math.floor(i / columns);
      const inLine = Math.min(columns, count - line * columns);
      const left = area.x + (area.w - inLine * (w + gap) + gap) / 2;
      return rect(left + (i % columns) * (w + gap), area.y + line * (h + gap), w, h);
    });

  const best = (most.columns ? [most.columns] : [1, 2, 3, 4])
    .map(grid)
    .reduce((a, b) => (b.card >= a.card && b.columns <= count ? b : a));
  if (best.card >= smallest) {
    const w = Math.min(best.w, best.card * (wholeSpan(posts) + 1.5));
    return boxes(best.columns, w, wholeHeight(best.card)).map((b) =>
      whole(b, best.card, posts, scored),
    );
  }
  const { columns, w, h } = grid(most.columns ?? Math.ceil(count / Math.ceil(count / 4)));
  return boxes(columns, w, Math.min(h, most.chipHeight)).map((box) => chip(box, scored));
}
