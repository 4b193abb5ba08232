import { useEffect, useState } from "preact/hooks";
import type * as DailyScreens from "../daily/screens";
import { useRoom } from "./room";

const RETRY_MS = 2000;

/** The daily deal's own screens, which no other room fetches. */
export function useDaily(): typeof DailyScreens | undefined {
  const room = useRoom();
  const [screens, setScreens] = useState<typeof DailyScreens>();
  const wanted = Boolean(room.state.daily);
  useEffect(() => {
    if (!wanted) return;
    import("../daily/screens")
      .then((loaded) => loaded.arrive(room).then(() => setScreens(loaded)))
      // A browser remembers a failed import, so only a new page can try again.
      .catch(() => setTimeout(() => location.reload(), RETRY_MS));
  }, [wanted]);
  return screens;
}
