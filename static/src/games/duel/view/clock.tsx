// The turn clock, and the wait for the next deal.

import { useEffect, useState } from "preact/hooks";
import { sound } from "../../../device/sound";
import { figure, sayCount } from "../../../words/say";
import type { Scene } from "../scene";

const HURRY_S = 10;
const TICKING_S = 5;

/** Whole seconds until `due` on the room's clock, kept up to date. */
export function useSecondsUntil(due: number, now: () => number): number {
  const [, redraw] = useState(0);
  const left = Math.max(0, due - now());
  useEffect(() => {
    if (!left) return;
    const timer = setTimeout(() => redraw((count) => count + 1), left % 1000 || 1000);
    return () => clearTimeout(timer);
  });
  return Math.ceil(left / 1000);
}

export function Clock({ scene, due, now }: { scene: Scene; due: number; now: () => number }) {
  const { table, rules, me } = scene;
  const left = useSecondsUntil(table.starts_at + due - table.played, now);
  const seconds = Math.min(left, rules.turn_s);
  const mine = table.turn === me;
  useEffect(() => {
    if (mine && seconds > 0 && seconds <= TICKING_S) sound("tick");
  }, [mine, seconds]);
  return (
    <span
      class="duel-clock"
      role="timer"
      aria-label={sayCount("{count} second left", "{count} seconds left", seconds)}
      data-hurry={seconds <= HURRY_S || undefined}
      style={{ "--left": seconds / rules.turn_s }}
    >
      {figure(seconds)}
    </span>
  );
}
