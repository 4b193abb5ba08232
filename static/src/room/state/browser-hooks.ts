// What a room asks of the browser around it.
import { useEffect, useReducer } from "preact/hooks";
import { onPreferences, type Preferences, preferences } from "../../device/preferences";
import type { State } from "../../net/messages";

export function usePreferences(): Readonly<Preferences> {
  const [, redraw] = useReducer<number, void>((count) => count + 1, 0);
  useEffect(() => onPreferences(redraw), []);
  return preferences;
}

/** Keeps the screen on. Plain http has no wake lock, and a browser may refuse one. */
export function useWakeLock(wanted: boolean): void {
  useEffect(() => {
    if (!wanted || !("wakeLock" in navigator)) return;
    let lock: Promise<WakeLockSentinel | undefined> = Promise.resolve(undefined);
    let asking = false;
    let held: WakeLockSentinel | undefined;
    const take = async () => {
      if (document.hidden || asking || held?.released === false) return;
      asking = true;
      lock = navigator.wakeLock.request("screen").catch(() => undefined);
      held = await lock;
      asking = false;
    };
    void take();
    // The browser lets go whenever the page is hidden, and Safari grants it only to a gesture.
    const unwanted = new AbortController();
    for (const chance of ["visibilitychange", "pointerup", "click", "keydown"]) {
      document.addEventListener(chance, take, { capture: true, signal: unwanted.signal });
    }
    return () => {
      unwanted.abort();
      void lock.then((last) => last?.release());
    };
  }, [wanted]);
}

/** Reloads an out-of-date page, but never in play or in the middle of a sentence. */
export function useFreshBuild(build: string, state: State | undefined): void {
  useEffect(() => {
    if (!state || state.build === build || state.phase === "playing") return;
    const typing = document.activeElement;
    if (typing instanceof HTMLInputElement && typing.type === "text" && typing.value) return;
    // Once for each build: in mid-upgrade, another node may serve the old page again.
    if (history.state?.reloadedFor === state.build) return;
    history.replaceState({ ...history.state, reloadedFor: state.build }, "");
    location.reload();
  }, [build, state]);
}
