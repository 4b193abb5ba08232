// The table's pictures as CSS images. Changing an element's image only repaints it, while swapping
// inline SVG costs a layout and has the whole page sorted into layers again.
import { back, token } from "../../../art/backs";
import { bitmap } from "../../../art/bitmap";
import { face, type Look, placeMark } from "../art/faces";
import type { Spot } from "../layout/fan";
import type { Card, Colour } from "../types";

/** Holding on to the image keeps it decoded while no card shows it. */
const made = new Map<string, { url: string; image: HTMLImageElement }>();

function print(key: string, source: () => string): string {
  let found = made.get(key);
  if (!found) {
    const [image, address] = [new Image(), source()];
    image.src = address;
    found = { url: `url("${address}")`, image };
    made.set(key, found);
  }
  return found.url;
}

function vector(svg: SVGSVGElement): string {
  const markup = new XMLSerializer().serializeToString(svg).replaceAll('"', "'");
  return `data:image/svg+xml,${markup.replaceAll("#", "%23")}`;
}

const keyOf = (look: Look) => Object.values(look).join();

/** Rounded up to three steps a doubling, so that resizing a window makes few new pictures. */
const pixels = (width: number) =>
  Math.round(2 ** (Math.ceil(3 * Math.log2(width * devicePixelRatio)) / 3));

/**
 * Faces are bitmaps because there are so many. Chromium keeps a document for each SVG image, and
 * visits them all after every task.
 */
export function facePrint(card: Card, { cut, rect }: Spot, look: Look): string {
  const width = pixels(rect.w);
  return print(card + cut + width + keyOf(look), () => {
    const svg = face(card, cut, look);
    return bitmap(svg, width) ?? vector(svg);
  });
}

export const placePrint = (colour: Colour, look: Look): string =>
  print(colour + keyOf(look), () => vector(placeMark(colour, look)));

export const backPrint = (deck: string): string => print(deck, () => vector(back(deck)));

const TOKEN_PX = 96;

export const tokenPrint = (deck: string): string =>
  print(`token ${deck}`, () => bitmap(token(deck), TOKEN_PX) ?? vector(token(deck)));

const CARRYING_MS = 100;
let waiting: (() => string)[] = [];

/**
 * An image takes milliseconds to make, so a round's are made during its countdown, one a task.
 * On a slow phone that runs into play, where each would cost a drag a frame.
 */
export function printAhead(jobs: (() => string)[]): void {
  const work = () => {
    if (document.querySelector(".blitz-card.carried")) return void setTimeout(work, CARRYING_MS);
    const before = made.size;
    while (made.size === before && waiting.length > 0) waiting.shift()?.();
    if (waiting.length > 0) setTimeout(work);
  };
  if (waiting.length === 0) setTimeout(work);
  waiting = jobs;
}
