// Paints a card drawn with the strokes of svg.ts, without the browser making a document of it.

/** Asked of a blank canvas. Some browsers only add faint noise, which does no harm. */
export const isScrambled = (pen: CanvasRenderingContext2D): boolean =>
  pen.getImageData(0, 0, 2, 2).data.some((level) => level > 15);

/** A PNG's address, or null from a browser that scrambles canvases for privacy. */
export function bitmap(svg: SVGSVGElement, width: number): string | null {
  const box = svg.viewBox.baseVal;
  const canvas = document.createElement("canvas");
  canvas.width = width;
  canvas.height = Math.round((width * box.height) / box.width);
  const pen = canvas.getContext("2d", { willReadFrequently: true });
  if (!pen || isScrambled(pen)) return null;
  pen.scale(canvas.width / box.width, canvas.height / box.height);
  pen.lineCap = "round";
  pen.lineJoin = "round";
  paint(pen, svg);
  return canvas.toDataURL();
}

function paint(pen: CanvasRenderingContext2D, node: SVGGraphicsElement): void {
  pen.save();
  for (const { matrix: m } of node.transform.baseVal) pen.transform(m.a, m.b, m.c, m.d, m.e, m.f);
  const shape = outline(node);
  const [fill, stroke] = [node.getAttribute("fill"), node.getAttribute("stroke")];
  if (fill && fill !== "none") {
    pen.fillStyle = fill;
    pen.fill(shape);
  }
  if (stroke) {
    pen.strokeStyle = stroke;
    pen.lineWidth = Number(node.getAttribute("stroke-width"));
    pen.stroke(shape);
  }
  for (const child of node.children) paint(pen, child as SVGGraphicsElement);
  pen.restore();
}

function outline(node: Element): Path2D {
  const size = (name: string) => Number(node.getAttribute(name));
  const shape = new Path2D(node.getAttribute("d") ?? "");
  if (node.tagName === "circle") shape.arc(size("cx"), size("cy"), size("r"), 0, 2 * Math.PI);
  if (node.tagName === "rect") {
    const [left, top, radius] = [size("x"), size("y"), size("rx")];
    const [right, bottom] = [left + size("width"), top + size("height")];
    shape.moveTo(left + radius, top);
    shape.arcTo(right, top, right, bottom, radius);
    shape.arcTo(right, bottom, left, bottom, radius);
    shape.arcTo(left, bottom, left, top, radius);
    shape.arcTo(left, top, right, top, radius);
    shape.closePath();
  }
  return shape;
}
