// The picture's ground: the felt and its stitching, and petals for a win.
import { WIDTH } from "./layout";
import { at, CREAM, GOLD, type Pen, paint, RED, rounded } from "./pen";

/** From the edge inward. Flat rings keep the file small, where a gradient would not. */
const RINGS = [
  "#174836",
  "#1a4c3a",
  "#1d513e",
  "#205642",
  "#245a46",
  "#295f4b",
  "#2e6450",
  "#346855",
];
const PETALS = 28;
const PETAL_COLOURS = [RED, GOLD, "#4f93e8", CREAM];
export const STITCH_INSET = 12;

export function drawFelt(pen: Pen, height: number): void {
  for (const [number, colour] of RINGS.entries()) {
    const reach = number ? 0.8 * (1 - number / RINGS.length) : 2;
    const ring = new Path2D();
    ring.ellipse(340, height * 0.45, WIDTH * reach, height * reach, 0, 0, 2 * Math.PI);
    paint(pen, ring, colour);
  }
  const [x, y] = [STITCH_INSET, STITCH_INSET];
  pen.save();
  pen.strokeStyle = `${CREAM}4d`;
  pen.lineWidth = 2;
  pen.setLineDash([9, 7]);
  pen.stroke(rounded({ x, y, w: WIDTH - 2 * x, h: height - 2 * y }, 24));
  pen.restore();
}

/** Scattered by the golden ratio, as on the finish screen, but kept off the crown. */
export function drawPetals(pen: Pen, top: number, depth: number, crownX: number): void {
  const petal = new Path2D("M-8-8H0a8 8 0 0 1 8 8v8H0a8 8 0 0 1-8-8z");
  for (let n = 0; n < PETALS; n++) {
    const [x, y] = [36 + ((n * 0.618) % 1) * 606, top + ((n * 0.414) % 1) * depth];
    if (Math.abs(x - crownX) < 48) continue;
    at(pen, x, y, n * 0.82, () =>
      paint(pen, petal, `${PETAL_COLOURS[n % PETAL_COLOURS.length]}c0`),
    );
  }
}
