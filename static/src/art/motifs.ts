// Marks, figures and suits, each 20 across around the origin.
import { around, CREAM, disc, fill, INK, line } from "./svg";

export const HEART = "M0 9C-14 0-10-9-4.5-9-2-9 0-7 0-5c0-2 2-4 4.5-4C10-9 14 0 0 9z";
export const DIAMOND = "M0-10Q3-4 8.5 0 3 4 0 10-3 4-8.5 0-3-4 0-10z";
export const LEAF = "M-8.5 8.5C-11-5-2-9 9-9 9 2 5 11-8.5 8.5z";
export const RING = "M0-9a9 9 0 1 0 .01 0zM0-3.5a3.5 3.5 0 1 1-.01 0z";
export const SPADE = "M0-10C16 1 7 10 1.2 4.5L4 10h-8l2.8-5.5C-7 10-16 1 0-10z";
export const CLUB = "M-3-1.5a4.8 4.8 0 1 1 6 0 4.7 4.7 0 1 1-2 5.5l3 6h-8l3-6a4.7 4.7 0 1 1-2-5.5z";
export const TULIP = "M0 9C-8 9-9 0-9-7l5.5 4L0-10l3.5 7L9-7C9 0 8 9 0 9z";

const SKIN = "#f6cfa6";
const HAIR = "#8a4b22";

const FACE =
  disc(0, 1.5, 5.6, SKIN) +
  line("M-2.1 1.2v.3m4.2-.3v.3", INK, 1.3) +
  line("M-1.7 4q1.7 1.5 3.4 0", "#a5402d", 0.8);

/** A wide, dark hat against a round, pale bonnet: they differ in outline as well as in shade. */
export const BOY =
  fill("M-6.6 4C-8-6 8-6 6.6 4z", HAIR) +
  FACE +
  fill("M-5.5-2.5-5-8q5-2 10 0l.5 5.5z", INK) +
  line("M-9.5-2.3h19", INK, 2.2) +
  line("M-4.8-4.4h9.6", "#e9b44c", 1);

export const GIRL =
  `<circle cy="-.3" r="8.6" fill="#fff" stroke="${INK}" stroke-width="1.1"/>` +
  disc(0, 0.6, 6.4, HAIR) +
  FACE +
  fill("M-6 1C-6-7 6-7 6 1Q2 0 0-3-2 0-6 1z", HAIR) +
  fill("M0 8.3-4.5 6.5v4.2L4.5 6.5v4.2z", "#b52a4a");

export const boyShoulders = (colour: string): string =>
  fill("M-9 14C-9 5 9 5 9 14z", colour) + line("M-3.5 8v5.5m7-5.5v5.5", INK, 1.2);

export const girlShoulders = (colour: string): string =>
  fill("M-9 14C-9 5 9 5 9 14z", colour) + fill("M-4 8h8l-1 6h-6z", CREAM);

export const FLAME =
  fill("M1-10C2-4 8-2 8 3A8 7 0 0 1-8 3c0-3 2-6 4-7 0 2 1 3 2 3-1-4 0-7 3-9z", "#c2410c") +
  fill("M0 1c5 4 4 8 0 8s-5-4 0-8z", "#ffd95a");

export const SNOWFLAKE = around(6, () => line("M0 0v-9m-2.6 1.5L0-5l2.6-2.5", "#17457f", 1.6));
