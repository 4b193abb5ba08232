// Eight deck backs: a hex sign around each deck's emblem.
import { HEART, LEAF, TULIP } from "./motifs";
import { around, blank, CREAM, disc, fill, GOLD, INK, line, picture, put } from "./svg";

const wheel = (x: number, y: number, size: number, colour: string): string =>
  put(
    disc(0, 0, 10, colour) + disc(0, 0, 7, CREAM) + around(3, () => line("M0-8V8", colour, 1.8)),
    x,
    y,
    size,
  );

export type Design = readonly [colour: string, emblem: (colour: string) => string];

const DECKS: Record<string, Design> = {
  pump: [
    "#0d7680",
    (c) =>
      fill("M-2.5-5Q0-10 2.5-5V7H5v2H-5V7h2.5z", c) +
      line("M-2-2h-3q-2 0-2 2.5", c, 2.2) +
      line("M0-7.5Q7-8 7.5 2", INK, 1.5) +
      fill("M-7 2.5c3 4-3 4 0 0z", "#2f8fd8") +
      disc(-7, 5.4, 1.2, "#2f8fd8"),
  ],
  carriage: [
    "#6b3a8f",
    (c) =>
      fill("M-8 3V-5q0-2 2-2H4v1.5H2.5V-1L6 0v3z", c) +
      fill("M-6-5h2.8v3.5H-6zm4.2 0H1v3.5h-2.8z", CREAM) +
      line("M5 2h5", INK, 1) +
      wheel(-4.5, 4.5, 8, INK) +
      wheel(4.2, 5.2, 6.6, INK),
  ],
  pail: [
    "#c8590f",
    (c) =>
      line("M-6.3-2C-7-12 7-12 6.3-2", INK, 1.3) +
      fill("M-7.5-3h15L5 9H-5z", c) +
      line("M-6.5.5h13M-5.5 5.5h11", CREAM, 1),
  ],
  plow: [
    "#74492a",
    (c) =>
      line("M-9-6q3-1 4 2l3 8M-5-8q3 0 4 6M-4-1Q3-4 9.5 0", c, 1.7) +
      fill("M-5 1Q2 0 7 7H-6q3-3 1-6z", INK) +
      line("M-6 9h11", "#4c8f3c", 1.2),
  ],
  tulip: [
    "#cf3f83",
    (c) =>
      line("M0 0v10", "#2c7d46", 1.5) +
      put(fill(LEAF, "#2c7d46"), 4, 5.5, 7) +
      `<g transform="scale(-1 1)">${put(fill(LEAF, "#2c7d46"), 4, 5.5, 7)}</g>` +
      put(fill(TULIP, c) + fill("M0-3q5 6 0 10-5-4 0-10z", GOLD), 0, -3.5, 13),
  ],
  heart: [
    "#9e1f2e",
    (c) =>
      put(fill(HEART, c), 0, 1, 19) +
      put(fill(HEART, CREAM), 0, 0.6, 11) +
      put(fill(HEART, c), 0, 0.4, 6),
  ],
  bird: [
    "#5b7a1e",
    (c) =>
      line("M0 5v4m3-4v4", INK, 0.9) +
      fill("M-3 3-10 0l3-1-3-4 4 1-1-4 6 7z", "#c9302c") +
      fill("M-5-1Q1 1 2-4C3-9 9-7 8-3 9 8-4 9-5-1z", c) +
      fill("M7.5-5.5 10.5-4 8-3z", "#e08a00") +
      fill("M-3 1Q2-2 5 1 2 6-3 1z", GOLD) +
      disc(5.5, -4.3, 0.8, CREAM),
  ],
  star: [
    "#233470",
    (c) =>
      around(8, () => fill("M0 0V-10.5L2.3-5.5z", c) + fill("M0 0V-10.5L-2.3-5.5z", "#e2a412")) +
      disc(0, 0, 1.6, CREAM),
  ],
};

const design = (deck: string): Design => DECKS[deck] ?? ["#555555", () => ""];

export const deckColour = (deck: string): string => design(deck)[0];

function hexSign([colour, emblem]: Design): string {
  const scallops =
    `<circle r="23" fill="none" stroke="${GOLD}" stroke-width="7" pathLength="18"` +
    ` stroke-dasharray="0 1"/>`;
  return (
    scallops + disc(0, 0, 23, colour) + disc(0, 0, 21.5, CREAM) + put(emblem(colour), 0, 0, 34)
  );
}

export function back(deck: string, look = design(deck)): SVGSVGElement {
  return picture(`back ${deck}`, "0 0 64 88", () => {
    const sprig =
      put(fill(TULIP, CREAM), 0, -33.5, 10) +
      line("M-7-30q-6-8-12-4m26 4q6-8 12-4", CREAM, 1.2) +
      put(fill(HEART, GOLD), -22, -31, 7) +
      put(fill(HEART, GOLD), 22, -31, 7);
    return blank(look[0]) + put(around(2, () => sprig) + hexSign(look), 32, 44, 20);
  });
}

/** The hex sign alone. */
export function badge(deck: string, look = design(deck)): SVGSVGElement {
  return picture(`badge ${deck}`, "-27 -27 54 54", () => hexSign(look));
}

/** Whose something is. Mostly the deck's colour, since it may be too small for the emblem. */
export function token(deck: string): SVGSVGElement {
  const [colour, emblem] = design(deck);
  return picture(
    `token ${deck}`,
    "0 0 40 40",
    () =>
      put(disc(0, 0, 20, CREAM) + disc(0, 0, 18, colour) + disc(0, 0, 11.5, CREAM), 20, 20, 20) +
      put(emblem(colour), 20, 20, 19),
  );
}
