// The strokes that the picture is made of: fitted lines of text, rounded boxes and emblems.

export type Pen = CanvasRenderingContext2D;

/** The picture is the same by day and by night, so it has colours of its own. */
export const CREAM = "#fff6e0";
export const INK = "#1f2a37";
export const SOFT = "#5c5a52";
export const RED = "#cf3328";
export const GOLD = "#f5b91e";

export const DISPLAY_FACE = '"Lilita One"';
const TEXT_FACES = 'system-ui, -apple-system, "Segoe UI", Roboto, sans-serif';
/** A Latin letter that the display face lacks. One from another face would stick out of its word. */
const ODD_LETTER = /(?![A-Za-z\u00aa-\u00ff\u0152\u0153])\p{Script=Latin}|[\u0300-\u036f]/u;
/** Below this a line is squeezed, and no longer made smaller. */
const SMALLEST = 14;

export interface Lettering {
  size: number;
  colour: string;
  /** The most that it may take. */
  width: number;
  align?: "left" | "center" | "right";
  /** In the text face, at its usual weight. */
  plain?: boolean;
}

/** One line, made smaller until it fits. `y` is the middle of its capitals. */
export function write(pen: Pen, text: string, x: number, y: number, style: Lettering): void {
  const { size, colour, width, align = "left", plain } = style;
  const faces = plain || ODD_LETTER.test(text) ? TEXT_FACES : `${DISPLAY_FACE}, ${TEXT_FACES}`;
  const font = (px: number) => `${plain ? 400 : 700} ${px}px ${faces}`;
  pen.font = font(size);
  const fitting = Math.min(size, Math.max(SMALLEST, (size * width) / pen.measureText(text).width));
  pen.font = font(fitting);
  pen.fillStyle = colour;
  pen.textAlign = align;
  pen.fillText(text, x, y + fitting * 0.35, width);
}

export interface Box {
  x: number;
  y: number;
  w: number;
  h: number;
}

export function rounded({ x, y, w, h }: Box, top: number, bottom = top): Path2D {
  const path = new Path2D();
  path.moveTo(x + top, y);
  path.arcTo(x + w, y, x + w, y + h, top);
  path.arcTo(x + w, y + h, x, y + h, bottom);
  path.arcTo(x, y + h, x, y, bottom);
  path.arcTo(x, y, x + w, y, top);
  path.closePath();
  return path;
}

export function paint(pen: Pen, path: Path2D, colour: string): void {
  pen.fillStyle = colour;
  pen.fill(path, "evenodd");
}

/** Draws around `x`, `y`, turned by `angle`, and leaves the pen as it was. */
export function at(pen: Pen, x: number, y: number, angle: number, draw: () => void): void {
  pen.save();
  pen.translate(x, y);
  pen.rotate(angle);
  draw();
  pen.restore();
}

/** An SVG path on a grid of 24, with its middle at `x`, `y`. */
export function emblem(pen: Pen, path: string, x: number, y: number, size: number, colour: string) {
  at(pen, x - size / 2, y - size / 2, 0, () => {
    pen.scale(size / 24, size / 24);
    paint(pen, new Path2D(path), colour);
  });
}

/** For all that is drawn until the pen is restored. */
export function castShadow(pen: Pen, depth: number): void {
  pen.shadowColor = "rgba(0, 0, 0, 0.3)";
  pen.shadowBlur = depth * 3;
  pen.shadowOffsetY = depth;
}
