// The table's pictures as CSS images. Changing an element's image only repaints it, while swapping
// inline SVG costs a layout and has the whole page sorted into layers again.
import { back } from "../../art/backs";
import { type Cut, face, type Look, placeMark } from "../art/faces";
import { figure } from "../art/numerals";
import type { Card, Colour } from "../types";

/** Holding on to the image keeps it decoded while no card shows it. */
const made = new Map<string, { url: string; image: HTMLImageElement }>();

function print(key: string, draw: () => SVGSVGElement): string {
  let found = made.get(key);
  if (!found) {
    const image = new Image();
    const markup = new XMLSerializer().serializeToString(draw()).replaceAll('"', "'");
    const source = `data:image/svg+xml,${markup.replaceAll("#", "%23")}`;
    image.src = source;
    found = { url: `url("${source}")`, image };
    made.set(key, found);
  }
  return found.url;
}

const keyOf = (look: Look) => Object.values(look).join();

export const facePrint = (card: Card, cut: Cut, look: Look): string =>
  print(card + cut + keyOf(look), () => face(card, cut, look));

export const placePrint = (colour: Colour, look: Look): string =>
  print(colour + keyOf(look), () => placeMark(colour, look));

export const backPrint = (deck: string): string => print(deck, () => back(deck));

export const figurePrint = (value: number): string => print(String(value), () => figure(value));

let waiting: (() => string)[] = [];

/** An image takes milliseconds to make, so a round's are made during its countdown, one a task. */
export function printAhead(jobs: (() => string)[]): void {
  const work = () => {
    const before = made.size;
    while (made.size === before && waiting.length > 0) waiting.shift()?.();
    if (waiting.length > 0) setTimeout(work);
  };
  if (waiting.length === 0) setTimeout(work);
  waiting = jobs;
}
