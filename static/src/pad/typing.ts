// A round's boxes as they are typed, and the counts that they come to.

import { plainDigits } from "../device/typed";
import type { BlitzRules } from "../net/generated/blitz";
import type { Count, Entry, PadSeat } from "../net/generated/http";
import { say } from "../words/say";
import { countFault, type Fault } from "./sums";

export type Boxes = Partial<Record<keyof Count, string>>;

/** The digits in it, whatever the keyboard's script. */
export const digitsOf = (text: string): string =>
  plainDigits(text)
    .replace(/\D/g, "")
    .replace(/^0+(?=\d)/, "");

/** Handlers for a box that takes only digits. An input method's are left until it has finished. */
export function keepingDigits(keep: (text: string) => void) {
  const note = (event: Event) => {
    const box = event.currentTarget as HTMLInputElement;
    if (!(event as InputEvent).isComposing) box.value = digitsOf(box.value);
    keep(box.value);
  };
  return { onInput: note, onCompositionEnd: note };
}

export const isBlank = (boxes: Boxes = {}): boolean => !Object.values(boxes).some(Boolean);

export const boxesOf = (entry: Entry | null): Record<string, Boxes> =>
  Object.fromEntries(
    Object.entries(entry?.counts ?? {}).map(([seat, { dutch, blitz_left, piles }]) => [
      seat,
      { dutch: String(dutch), blitz_left: String(blitz_left), piles: piles ? String(piles) : "" },
    ]),
  );

const numberIn = (box = ""): number => Number(digitsOf(box));

export const countIn = ({ dutch, blitz_left, piles }: Boxes = {}): Count | null =>
  dutch && blitz_left
    ? { dutch: numberIn(dutch), blitz_left: numberIn(blitz_left), piles: numberIn(piles) }
    : null;

export function countsIn(typed: Record<string, Boxes>, seats: PadSeat[]): Entry["counts"] {
  const counts: Entry["counts"] = {};
  for (const { id } of seats) {
    const count = countIn(typed[id]);
    if (count) counts[id] = count;
  }
  return counts;
}

export function faultIn(boxes: Boxes | undefined, rules: BlitzRules, name: string): Fault | null {
  const count = countIn(boxes);
  if (count) return countFault(count, rules, name);
  if (isBlank(boxes)) return null;
  const why = say("{name} needs both counts, or neither.", { name });
  return { box: boxes?.dutch ? "blitz_left" : "dutch", why };
}
