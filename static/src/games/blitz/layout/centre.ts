// The middle of the table: a place for every pile that could ever be started, grouped by colour.
import type { Card, Colour } from "../types";
import { cardAt, clamp, inset, type Rect, TALL } from "./rect";

export const COLOURS: Colour[] = ["R", "B", "G", "Y"];

/** In card widths: the gap between places, and the most that it is stretched to fill the felt. */
const GAP = 0.08;
const WIDEST_GAP = 0.5;

/** One place a deck for each colour in turn, as large as the felt allows. */
export function dutchPlaces(felt: Rect, decks: number, widest: number): Rect[] {
  const area = inset(felt, Math.min(felt.w * 0.02, clamp(7, felt.h * 0.03, 24)));
  // The four colours stand in a column, a row or a square of blocks; a block is one line or two.
  const half = Math.ceil(decks / 2);
  const blocks = [
    [1, decks],
    [4, 1],
    [2, decks],
    [4, half],
    [2, half],
    [1, half],
    [4, decks],
  ] as const;
  const shapes = blocks.map(([blocksAcross, across]) => {
    const down = Math.ceil(decks / across);
    const columns = across * blocksAcross;
    const rows = (down * 4) / blocksAcross;
    const w = Math.min(
      widest,
      area.w / (columns + GAP * (columns - 1)),
      area.h / (rows * TALL + GAP * (rows - 1)),
    );
    return { blocksAcross, across, down, columns, rows, w };
  });
  // The earlier shapes are the plainer ones, so a later one has to be clearly larger.
  const shape = shapes.reduce((best, next) => (next.w > best.w * 1.12 ? next : best));
  const { blocksAcross, across, down, columns, rows, w } = shape;

  const spread = (count: number, size: number, room: number) => {
    const step = size + Math.min(w * WIDEST_GAP, (room - count * size) / Math.max(count - 1, 1));
    return (i: number) => (room - step * (count - 1) - size) / 2 + i * step;
  };
  const x = spread(columns, w, area.w);
  const y = spread(rows, w * TALL, area.h);
  return COLOURS.flatMap((_, block) =>
    Array.from({ length: decks }, (_, i) => {
      const column = (block % blocksAcross) * across + (i % across);
      const row = Math.floor(block / blocksAcross) * down + Math.floor(i / across);
      return cardAt(area.x + x(column), area.y + y(row), w);
    }),
  );
}

/** What lies in a place: a Dutch pile's number and its top card, and that card's seat. */
export type Occupant = { pile: number; card: Card; by?: number } | null;

/** The place that the next pile of this card's colour would take. */
export function freePlace(places: Occupant[], card: Card): number {
  const first = (COLOURS.indexOf(card[0] as Colour) * places.length) / 4;
  return places.indexOf(null, first);
}

/**
 * Gives each pile a place, so that no card seems to move. A pile's number cannot decide that:
 * a predicted pile is renumbered when someone else's 1 turns out to have come first.
 */
export function settle(before: Occupant[], dutch: Card[], by: number[] = []): Occupant[] {
  const after: Occupant[] = before.map(() => null);
  let waiting = dutch.map((card, pile) => ({ pile, card, by: by[pile] }));
  const claims: ((was: NonNullable<Occupant>, now: NonNullable<Occupant>) => boolean)[] = [
    (was, now) => was.card === now.card && was.pile === now.pile,
    (was, now) => was.card === now.card,
    (was, now) => was.card[0] === now.card[0] && was.pile === now.pile,
    (was, now) => was.card[0] === now.card[0],
  ];
  for (const claim of claims) {
    waiting = waiting.filter((now) => {
      const place = before.findIndex((was, i) => was && !after[i] && claim(was, now));
      if (place >= 0) after[place] = now;
      return place < 0;
    });
  }
  for (const now of waiting) after[freePlace(after, now.card)] = now;
  return after;
}
