// A glove in a deck's colour. It points down, and its fingertips are at the origin.
import { deckColour } from "../../../art/backs";
import { HEART } from "../../../art/motifs";
import { CREAM, fill, GOLD, INK, line, picture, put } from "../../../art/svg";

const FINGERS = "M-12-27-14-12M-4-27V-5M4-27 5-6M12-28 14-13M-12-38-24-27";
const BACK = "M-11-50Q-18-38-16-24H16Q18-38 11-50z";
const CUFF = "M-15-60h30l-2 12h-26z";

export function glove(deck: string): SVGSVGElement {
  const colour = deckColour(deck);
  const glove = (paint: string, edge: number) =>
    line(FINGERS, paint, 7.5 + edge) + line(BACK + CUFF, paint, 1 + edge) + fill(BACK, paint);
  return picture(
    `glove ${deck}`,
    "-32 -64 64 68",
    () =>
      glove(INK, 6) +
      glove(CREAM, 4) +
      glove(colour, 0) +
      fill(CUFF, CREAM) +
      line("M-10-54h20", colour, 3) +
      put(fill(HEART, GOLD), 0, -36, 11),
  );
}
