// Back closes what is open over the room, and leaves the room only when nothing is.
// One spare history entry takes the press. It is left in place when something is closed by hand,
// since taking it away would race with whatever is opened next.
import { useEffect, useLayoutEffect, useRef } from "preact/hooks";

const onSpareEntry = (): boolean => Boolean(history.state?.spare);
let leavingFor: string | undefined;

/** `close` puts away the topmost thing, and is null while there is none. */
export function useBackButton(close: (() => void) | null): void {
  const latest = useRef(close);
  useLayoutEffect(() => {
    latest.current = close;
    if (!close || leavingFor || onSpareEntry()) return;
    history.pushState({ ...history.state, spare: true }, "");
  });
  useEffect(() => {
    const back = () => {
      if (onSpareEntry() || leavingFor) return;
      if (latest.current) latest.current();
      else history.back();
    };
    addEventListener("popstate", back);
    return () => removeEventListener("popstate", back);
  }, []);
}

/** Takes the room out of the history, so that Back does not seat one again. */
export function leaveFor(address: string): void {
  leavingFor = address;
  if (onSpareEntry()) {
    addEventListener("popstate", () => location.replace(address), { once: true });
    history.back();
  } else {
    location.replace(address);
  }
}
