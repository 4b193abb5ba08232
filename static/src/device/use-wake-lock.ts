import { useEffect } from "preact/hooks";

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
