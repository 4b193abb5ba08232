import { useRoom } from "../state/room";
import { useDownload } from "../state/use-download";

/** The daily deal's own screens, which no other room fetches. */
export function useDaily() {
  const room = useRoom();
  const load = () => import("./screens").then((daily) => daily.arrive(room).then(() => daily));
  return useDownload(load, false, Boolean(room.state.daily));
}
