// Our own round numerals, so that a card looks the same on every device and needs no font.
import { line, picture } from "../../../art/svg";

/** Each is one stroke, 32 high: its width, then its path. */
const GLYPHS: Record<string, [number, string]> = {
  0: [19, "M9.5 0C3 0 0 7 0 16s3 16 9.5 16S19 25 19 16 16 0 9.5 0z"],
  1: [8, "M0 6 8 0v32"],
  2: [20, "M1 6C2 2 6 0 10 0c5 0 9 3 9 8 0 9-13 14-18 24h19"],
  3: [19, "M1 4C3 1 6 0 10 0c5 0 8 3 8 7s-4 8-9 8c6 0 10 3 10 8s-4 9-10 9c-4 0-7-2-9-4"],
  4: [22, "M16 32V0L0 23h22"],
  5: [20, "M18 0H4L2 14c2-1 5-2 8-2 6 0 10 4 10 10s-5 10-11 10c-3 0-6-1-8-4"],
  6: [20, "M16 1C7-2 0 6 0 20c0 8 4 12 10 12s10-4 10-10-4-9-10-9c-4 0-8 2-10 7"],
  7: [20, "M0 0h20C13 9 9 20 7 32"],
  8: [20, "M10 14C0 14-1 0 10 0s10 14 0 14C-3 14-4 32 10 32s13-18 0-18"],
  9: [20, "M4 31c9 3 16-5 16-19C20 4 16 0 10 0S0 4 0 10s4 9 10 9c4 0 8-2 10-7"],
  A: [24, "M0 32 12 0l12 32M4 23h16"],
  J: [16, "M6 0h10v23c0 11-14 12-16 3"],
  Q: [24, "M12 0C-4 0-4 31 12 31S28 0 12 0m2 23 10 10"],
  K: [20, "M0 0v32M19 0 1 18m6-5 13 19"],
};

const GAP = 10;

function strokes(text: string, colour: string, weight: number): [number, string] {
  let x = 0;
  let markup = "";
  for (const character of text) {
    const [width, path] = GLYPHS[character] ?? [0, ""];
    markup += `<g transform="translate(${x})">${line(path, colour, weight)}</g>`;
    x += width + GAP;
  }
  return [x - GAP, markup];
}

/** `text` centred on `x`, `y`, and squeezed if it would be wider than `room`. */
export function numeral(
  text: string,
  colour: string,
  [x, y, height, room]: readonly [number, number, number, number],
  weight = 7,
): string {
  const [width, markup] = strokes(text, colour, weight);
  const tall = height / (32 + weight);
  const wide = Math.min(tall, room / (width + weight));
  const shift = `translate(${x - (width * wide) / 2} ${y - 16 * tall})`;
  return `<g transform="${shift} scale(${wide} ${tall})">${markup}</g>`;
}

/** A number by itself, in the colour of the text around it. */
export function figure(value: number): SVGSVGElement {
  const [width, markup] = strokes(String(value), "currentColor", 7);
  return picture(`figure ${value}`, `-4 -4 ${width + 8} 40`, () => markup);
}
