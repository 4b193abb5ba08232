// How much room each part of the picture gets. It grows taller before its words grow too small.
import type { Placing } from "../../net/generated/http";

export const WIDTH = 1200;
const USUAL_HEIGHT = 630;
/** Above the scorecard's rows, and below them, where the logo is. */
export const [ABOVE_ROWS, BELOW_ROWS] = [46, 94];
const MOST_SPARE = 30;
const MOST_STEP_LINES = 4;
export const LEADING = 1.14;

/** The size of a name, of an award's title, and of its sentence, which is left out at 0. */
export interface Sizes {
  name: number;
  title: number;
  line: number;
  /** Above and below a row's words, together. */
  padding: number;
}

const TIGHT: Sizes = { name: 22, title: 16, line: 0, padding: 11 };
const ROOMIEST_FIRST: Sizes[] = [
  { name: 36, title: 25, line: 17, padding: 24 },
  { name: 28, title: 20, line: 16, padding: 16 },
  { name: 28, title: 20, line: 0, padding: 14 },
  TIGHT,
];

export interface Layout {
  height: number;
  /** By how much it is taller than usual. */
  extra: number;
  sizes: Sizes;
  /** Each row's height. */
  rows: number[];
}

export const sum = (numbers: number[]): number => numbers.reduce((all, each) => all + each, 0);

/** The size of the words that say why a seat has no place. They are never left out. */
export const REASON = 16;

export const wordsHeight = ({ names, unplaced, award }: Placing, sizes: Sizes): number =>
  LEADING *
  (names.length * sizes.name +
    (unplaced ? REASON * 1.2 : 0) +
    (award ? sizes.title + sizes.line * 1.2 : 0));

export function layOut(placings: Placing[]): Layout {
  const room = USUAL_HEIGHT - ABOVE_ROWS - BELOW_ROWS;
  const rowsAt = (sizes: Sizes) => placings.map((each) => wordsHeight(each, sizes) + sizes.padding);
  const sizes = ROOMIEST_FIRST.find((each) => sum(rowsAt(each)) <= room) ?? TIGHT;
  const left = room - sum(rowsAt(sizes));
  const spare = Math.min(MOST_SPARE, Math.max(0, left) / placings.length);
  const extra = Math.ceil(Math.max(0, -left));
  const rows = rowsAt(sizes).map((height) => height + spare);
  return { height: USUAL_HEIGHT + extra, extra, sizes, rows };
}

export interface Step {
  place: number;
  decks: string[];
  lines: string[];
}

/** From left to right. A crowded step counts those whom it has no room to name. */
export function stepsOf(placings: Placing[]): Step[] {
  return [2, 1, 3].flatMap((place) => {
    const there = placings.filter((each) => each.place === place);
    const lines = there.flatMap((each) => each.names);
    if (lines.length > MOST_STEP_LINES) {
      const unnamed = lines.splice(MOST_STEP_LINES - 1);
      lines.push(`+${unnamed.length}`);
    }
    return there.length ? [{ place, decks: there.map((each) => each.deck), lines }] : [];
  });
}
