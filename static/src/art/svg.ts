// The few strokes that all the card art is drawn with. Markup here is ours, never a user's.
// bitmap.ts paints faces from these, and knows only groups, paths, circles and rectangles.

export const INK = "#23201d";
export const CREAM = "#fffaf0";
export const GOLD = "#f9c834";

export const fill = (path: string, colour: string): string =>
  `<path d="${path}" fill="${colour}"/>`;

export const line = (path: string, colour: string, width: number): string =>
  `<path d="${path}" fill="none" stroke="${colour}" stroke-width="${width}"/>`;

export const disc = (x: number, y: number, radius: number, colour: string): string =>
  `<circle cx="${x}" cy="${y}" r="${radius}" fill="${colour}"/>`;

/** Motifs are drawn 20 across, around the origin. This puts one at `x`, `y`, `size` across. */
export const put = (motif: string, x: number, y: number, size: number): string =>
  `<g transform="translate(${x} ${y}) scale(${size / 20})">${motif}</g>`;

/** The motif `times` over, turned around the origin. */
export const around = (times: number, motif: (i: number) => string): string =>
  Array.from(
    { length: times },
    (_, i) => `<g transform="rotate(${(360 * i) / times})">${motif(i)}</g>`,
  ).join("");

/** A card's paper, 64 by 88, with a field of colour inside its border. */
export const blank = (colour: string): string =>
  `<rect x=".4" y=".4" width="63.2" height="87.2" rx="7" fill="${CREAM}" stroke="#0005" stroke-width=".8"/>` +
  `<rect x="2.6" y="2.6" width="58.8" height="82.8" rx="5" fill="${colour}"/>`;

const drawn = new Map<string, SVGSVGElement>();

/** Parses each picture once, and hands out copies. */
export function picture(key: string, viewBox: string, draw: () => string): SVGSVGElement {
  let svg = drawn.get(key);
  if (!svg) {
    svg = document.createElementNS("http://www.w3.org/2000/svg", "svg");
    svg.setAttribute("viewBox", viewBox);
    svg.setAttribute("aria-hidden", "true");
    svg.setAttribute("stroke-linecap", "round");
    svg.setAttribute("stroke-linejoin", "round");
    svg.innerHTML = draw();
    drawn.set(key, svg);
  }
  return svg.cloneNode(true) as SVGSVGElement;
}
