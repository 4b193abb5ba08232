// Where a seat's piles lie: one's own under the thumb, the others' as large as room allows.
import { cardAt, clamp, inset, mirror, type Rect, rect, TALL } from "./rect";

export interface SeatPlan {
  /** A `chip` or a `lane` shows only the Blitz pile. */
  kind: "own" | "whole" | "chip" | "lane";
  box: Rect;
  /** The size of the seat's text. */
  text: number;
  count: Rect;
  blitz: Rect;
  /** Each is a card wide, and as tall as its fan may grow. */
  posts: Rect[];
  waste?: Rect;
  hand?: Rect;
}

/** The least fan, in card widths, that keeps eight covered cards readable. */
export const FAN = 0.78;
const PAD = 6;

const row = (count: number, x: number, step: number, at: (x: number) => Rect): Rect[] =>
  Array.from({ length: count }, (_, i) => at(x + i * step));

export const stackedHeight = (card: number, fan: number) => card * (2 * TALL + fan) + 3 * PAD + 4;
export const stackedWidth = (card: number, posts: number) =>
  Math.max(posts, 4) * (card + 4) + 2 * PAD;

/** Post piles above, and the Blitz pile, waste and hand in a row beneath them. */
export function ownStacked(box: Rect, card: number, posts: number): SeatPlan {
  const inner = inset(box, PAD);
  const spread = (count: number) => {
    const w = Math.min(card, (inner.w - 4 * (count - 1)) / count);
    const gap = Math.min(w * 0.2, (inner.w - w * count) / (count - 1));
    return { w, step: w + gap, x: inner.x + (inner.w - w * count - gap * (count - 1)) / 2 };
  };
  const thumb = spread(4);
  const top = inner.y + inner.h - thumb.w * TALL - 2;
  const at = (column: number) => cardAt(thumb.x + column * thumb.step, top, thumb.w);
  const post = spread(posts);
  return {
    kind: "own",
    box,
    text: clamp(11, thumb.w * 0.19, 16),
    count: at(0),
    blitz: { ...at(1), x: thumb.x + thumb.w },
    waste: at(2),
    hand: at(3),
    posts: row(posts, post.x, post.step, (x) => rect(x, inner.y, post.w, top - inner.y - PAD - 2)),
  };
}

/** In card widths: the count, the Blitz pile, the post piles, the waste, the hand and margins. */
export const rowSpan = (posts: number) => posts * 1.12 + 4.96;
export const rowHeight = (card: number) => card * (TALL + FAN + 0.24);

export function ownRow(box: Rect, card: number, posts: number): SeatPlan {
  const left = box.x + (box.w - card * rowSpan(posts)) / 2 + card * 0.18;
  const top = box.y + card * 0.12;
  const at = (cards: number) =>
    cardAt(left + cards * card, box.y + (box.h - card * TALL) / 2, card);
  const wood = 2.48 + posts * 1.12;
  return {
    kind: "own",
    box,
    text: clamp(11, card * 0.17, 20),
    count: at(0),
    blitz: at(1),
    posts: row(posts, at(2.3).x, card * 1.12, (x) => rect(x, top, card, card * (TALL + FAN))),
    waste: at(wood),
    hand: at(wood + 1.12),
  };
}

/** Post piles keep their order, so that their keys still read from left to right. */
export function forLeftHand(plan: SeatPlan): SeatPlan {
  const flip = (part: Rect) => mirror(part, plan.box);
  return {
    ...plan,
    count: flip(plan.count),
    blitz: flip(plan.blitz),
    posts: plan.posts.map(flip).reverse(),
    waste: plan.waste && flip(plan.waste),
    hand: plan.hand && flip(plan.hand),
  };
}

const wholeSpan = (posts: number) => posts * 1.08 + 3.75;
const wholeText = (card: number) => Math.max(13, card * 0.34);
const wholeHeight = (card: number) => card * (TALL + 0.5) + wholeText(card) * 1.7;

function whole(box: Rect, card: number, posts: number): SeatPlan {
  const text = wholeText(card);
  const left = box.x + (box.w - card * wholeSpan(posts)) / 2 + card * 0.15;
  const top = box.y + text * 1.7 + card * 0.04;
  const at = (cards: number) => cardAt(left + cards * card, top + card * 0.12, card);
  return {
    kind: "whole",
    box,
    text,
    count: at(0),
    blitz: at(1.08),
    posts: row(posts, at(2.3).x, card * 1.08, (x) => rect(x, top, card, card * (TALL + 0.36))),
    waste: at(2.44 + posts * 1.08),
  };
}

function chip(box: Rect): SeatPlan {
  const pad = Math.max(3, box.h * 0.08);
  const card = Math.min((box.h - 2 * pad) / TALL, box.w * 0.3);
  const blitz = cardAt(box.x + box.w - pad - card, box.y + (box.h - card * TALL) / 2, card);
  if (box.w > Math.max(230, box.h * 3.6)) {
    const count = rect(blitz.x - box.h * 0.85, blitz.y, box.h * 0.8, blitz.h);
    return {
      kind: "lane",
      box,
      text: Math.max(12, Math.min(box.h * 0.29, box.w * 0.058)),
      count,
      blitz,
      posts: [],
    };
  }
  const text = clamp(11, Math.min(box.h * 0.24, box.w * 0.11), 30);
  const top = box.y + text * 1.35;
  const high = box.y + box.h - pad - top;
  const count = rect(box.x + pad + 2, top, Math.min(high * 1.1, box.w * 0.28), high);
  return { kind: "chip", box, text, count, blitz, posts: [] };
}

export interface Gallery {
  count: number;
  posts: number;
  /** The widest that a card in a whole layout may be; 0 for chips alone. */
  card: number;
  /** If cards would be narrower than this, seats are chips. */
  smallest: number;
  chipHeight: number;
  /** Left out, as many as suit the area. */
  columns?: number;
}

/** Other people's seats, from the top of `area`, using no more of its height than they need. */
export function gallery(area: Rect, { count, posts, smallest, ...most }: Gallery): SeatPlan[] {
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
    return boxes(best.columns, w, wholeHeight(best.card)).map((b) => whole(b, best.card, posts));
  }
  const { columns, w, h } = grid(most.columns ?? Math.ceil(count / Math.ceil(count / 4)));
  return boxes(columns, w, Math.min(h, most.chipHeight)).map(chip);
}
