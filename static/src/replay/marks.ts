// Rings around a missed card and the pile that would have taken it, with an arrow between them.
// They lie over the table, and find both by the attributes that it gives its cards and piles.

import type { Miss } from "../net/generated/http";

const SVG = "http://www.w3.org/2000/svg";
const MARGIN = 4;
const ARROWHEAD = 11;

interface Box {
  x: number;
  y: number;
  width: number;
  height: number;
}

export class Marks {
  private readonly sheet = document.createElementNS(SVG, "svg");
  private miss: Miss | null = null;

  constructor(private readonly table: HTMLElement) {
    this.sheet.setAttribute("class", "miss-marks");
    this.sheet.setAttribute("aria-hidden", "true");
    table.append(this.sheet);
    new ResizeObserver(() => this.drawSoon()).observe(table);
  }

  show(miss: Miss | null): void {
    if (miss === this.miss) return;
    this.miss = miss;
    this.drawSoon();
  }

  /** Once the table has laid itself out. */
  private drawSoon(): void {
    this.sheet.replaceChildren();
    requestAnimationFrame(() => this.draw());
  }

  private draw(): void {
    const { miss, table } = this;
    const card = miss && table.querySelector(`[data-seat="mine"] [data-card="${miss.card}"]`);
    const pile = miss && pileFor(miss, table);
    if (!card || !pile) return;
    // A card on its way from the last moment shown would be ringed where it happens to be.
    for (const motion of table.getAnimations({ subtree: true })) {
      if (Number.isFinite(motion.effect?.getComputedTiming().endTime)) motion.finish();
    }
    const [from, to] = [this.around(card), this.around(pile)];
    const shapes = () => [
      shape("rect", { ...from, rx: 8, "data-mark": "card" }),
      shape("rect", { ...to, rx: 8, "data-mark": "pile" }),
      shape("path", { d: arrow(from, to) }),
    ];
    // Drawn twice: a dark edge keeps the marks clear on felt, paper and cards alike.
    const [edge, line] = [shape("g", { class: "edge" }), shape("g", { class: "line" })];
    edge.append(...shapes());
    line.append(...shapes());
    this.sheet.replaceChildren(edge, line);
  }

  private around(element: Element): Box {
    const [box, origin] = [element.getBoundingClientRect(), this.table.getBoundingClientRect()];
    return {
      x: box.x - origin.x - MARGIN,
      y: box.y - origin.y - MARGIN,
      width: box.width + 2 * MARGIN,
      height: box.height + 2 * MARGIN,
    };
  }
}

function pileFor({ card, to, pile }: Miss, table: HTMLElement): Element | null | undefined {
  if (to === "post") {
    const post = table.querySelectorAll('[data-seat="mine"] [data-zone="post"]')[pile ?? -1];
    return [...(post?.querySelectorAll("[data-card]") ?? [])].pop() ?? post;
  }
  const [colour, number] = [card.slice(0, 1), Number(card.slice(1))];
  if (number > 1) {
    return table.querySelector(`[data-zone="dutch"] [data-card="${colour}${number - 1}"]`);
  }
  // A 1 starts a pile in the first free place of its colour's quarter.
  const places = [...table.querySelectorAll(".blitz-place")];
  const quarter = places.slice(("RBGY".indexOf(colour) * places.length) / 4);
  return quarter.find((place) => !place.querySelector("[data-card]"));
}

function shape(name: string, attributes: Record<string, string | number>): SVGElement {
  const element = document.createElementNS(SVG, name);
  for (const [key, value] of Object.entries(attributes)) element.setAttribute(key, String(value));
  return element;
}

/** From edge to edge, so that it covers neither card. Nothing, if the two are side by side. */
function arrow(from: Box, to: Box): string {
  const centre = ({ x, y, width, height }: Box) => [x + width / 2, y + height / 2] as const;
  const [[x1, y1], [x2, y2]] = [centre(from), centre(to)];
  const [length, angle] = [Math.hypot(x2 - x1, y2 - y1), Math.atan2(y2 - y1, x2 - x1)];
  const [cos, sin] = [Math.cos(angle), Math.sin(angle)];
  const toEdge = ({ width, height }: Box) =>
    Math.min(width / 2 / Math.abs(cos), height / 2 / Math.abs(sin)) + 2 * MARGIN;
  const [tail, tip] = [toEdge(from), length - toEdge(to)];
  if (tip - tail < 2 * ARROWHEAD) return "";
  const at = (along: number, aside = 0) =>
    `${x1 + along * cos - aside * sin} ${y1 + along * sin + aside * cos}`;
  const [back, wide] = [tip - ARROWHEAD, ARROWHEAD * 0.7];
  return `M${at(tail)}L${at(tip)}M${at(back, wide)}L${at(tip)}L${at(back, -wide)}`;
}
