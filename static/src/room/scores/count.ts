// The count: cards for, cards against, the totals, and then the places.
import { useEffect, useLayoutEffect, useState } from "preact/hooks";
import { sound } from "../../device/sound";
import { wantsStillness } from "../../device/stillness";
import { useRoom } from "../state/room";
import { roundKey, takeWitnessed } from "../state/witnessed";

const STAGES = { for: [150, 950], against: [950, 1200], total: [1250, 1550] } as const;
const COUNT_MS = 1600;
const TICK_MS = 40;

/** How far each stage has got, from 0 to 1. */
export type Count = Record<keyof typeof STAGES, number> & { done: boolean };

export function countAt(ms: number): Count {
  const share = ([from, to]: readonly [number, number]) =>
    Math.min(1, Math.max(0, (ms - from) / (to - from)));
  return {
    for: share(STAGES.for),
    against: share(STAGES.against),
    total: share(STAGES.total),
    done: ms >= COUNT_MS,
  };
}

export const COUNTED = countAt(COUNT_MS);

export function useCount(): [count: Count, skip: () => void] {
  const { state } = useRoom();
  const [ms, setMs] = useState(() =>
    takeWitnessed(roundKey(state)) && state.table && !wantsStillness() ? 0 : COUNT_MS,
  );
  const count = countAt(ms);
  useLayoutEffect(() => {
    if (count.done) return;
    // The top bar's total would give the count away.
    document.body.toggleAttribute("data-counting", true);
    return () => document.body.removeAttribute("data-counting");
  }, [count.done]);
  useEffect(() => {
    if (count.done) return;
    const began = performance.now();
    const tick = () => setMs((ms) => Math.max(ms, performance.now() - began));
    const timer = setInterval(tick, TICK_MS);
    sound("deal", { distant: true });
    return () => clearInterval(timer);
  }, [count.done]);
  return [count, () => setMs(COUNT_MS)];
}
