// The picture's left half: who won, and the podium.
import type { Outcome } from "../../net/generated/http";
import { keptApart } from "../../words/names";
import { figure } from "../../words/say";
import { type Art, CARD_SHAPE } from "./art";
import { drawPetals, STITCH_INSET } from "./felt";
import { type Layout, type Step, stepsOf } from "./layout";
import { at, CREAM, castShadow, emblem, GOLD, INK, type Pen, paint, rounded, write } from "./pen";

const MIDDLE = 340;
const STEP_WIDTH = 190;
const STEP_GAP = 6;
const CROWN = "M3 23 1 10l6.5 4.5L12 7l4.5 7.5L23 10l-2 13z";
/** By place. `rise` is a share of the top step's height. */
const LOOKS: Record<number, { metal: string; rise: number; card: number }> = {
  1: { metal: GOLD, rise: 1, card: 104 },
  2: { metal: "#d9dee3", rise: 0.7, card: 80 },
  3: { metal: "#e0a067", rise: 0.48, card: 74 },
};

const lineHeight = ({ lines }: Step): number => (lines.length > 1 ? 29 : 38);

export function drawPodium(pen: Pen, outcome: Outcome, { height, extra }: Layout, art: Art): void {
  const top = 78 + extra * 0.2;
  const won = outcome.winner !== null;
  const across = { width: 590, align: "center" } as const;
  write(pen, headlineOf(outcome), MIDDLE, top, { ...across, size: 80, colour: GOLD });
  write(pen, outcome.caption, MIDDLE, top + 66, {
    ...across,
    size: 25,
    colour: CREAM,
    plain: true,
  });

  const steps = stepsOf(outcome.placings);
  const first = steps.find((step) => step.place === 1);
  const xOf = (step: Step) =>
    MIDDLE + (steps.indexOf(step) - (steps.length - 1) / 2) * (STEP_WIDTH + STEP_GAP);
  if (won && first) drawPetals(pen, top + 100, 150 + extra * 0.3, xOf(first));
  // The winners' names take their room from the steps, so that the crown stays under the caption.
  const highest = Math.min(165, 225 - (first ? first.lines.length * lineHeight(first) : 0));
  for (const step of steps) {
    at(pen, xOf(step), height - STITCH_INSET - 1, 0, () =>
      drawStep(pen, step, highest + extra * 0.6, won && step === first, art),
    );
  }
}

/** A name that is written from right to left must not reorder the sentence around it. */
function headlineOf({ headline, placings }: Outcome): string {
  const names = placings[0]?.names ?? [];
  return names.reduce((text, name) => text.replace(name, () => keptApart(name)), headline);
}

/** Upward, from the middle of its foot. */
function drawStep(pen: Pen, step: Step, highest: number, crowned: boolean, art: Art): void {
  const look = LOOKS[step.place];
  if (!look) return;
  const rise = highest * look.rise;
  const block = { x: -STEP_WIDTH / 2, y: -rise, w: STEP_WIDTH, h: rise };
  paint(pen, rounded(block, 14, 0), look.metal);
  paint(pen, rounded({ ...block, h: 14 }, 14, 0), "#ffffff55");
  const across = { width: STEP_WIDTH - 12, align: "center" } as const;
  const numeral = Math.min(100, rise * 0.6);
  write(pen, figure(step.place), 0, 6 - rise / 2, { ...across, size: numeral, colour: INK });

  const each = lineHeight(step);
  const above = -rise - 8 - step.lines.length * each;
  for (const [number, line] of step.lines.entries()) {
    const style = { ...across, size: each * 0.82, colour: CREAM };
    write(pen, keptApart(line), 0, above + (number + 0.5) * each, style);
  }

  const width = look.card * (step.decks.length > 3 ? 0.75 : 1);
  const fanTop = above - 10 - width * CARD_SHAPE;
  drawFan(pen, step.decks, fanTop, width, art);
  if (crowned) emblem(pen, CROWN, 0, fanTop - 36, 64, GOLD);
}

function drawFan(pen: Pen, decks: string[], top: number, width: number, { backs }: Art): void {
  const height = width * CARD_SHAPE;
  const apart = Math.min(width * 0.5, (STEP_WIDTH - width - 36) / Math.max(1, decks.length - 1));
  for (const [number, deck] of decks.entries()) {
    const off = (number - (decks.length - 1) / 2) * apart;
    const back = backs[deck];
    at(pen, off, top + height / 2, off / 260, () => {
      castShadow(pen, 6);
      if (back) pen.drawImage(back, -width / 2, -height / 2, width, height);
    });
  }
}
