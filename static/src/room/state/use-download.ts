import { useEffect, useState } from "preact/hooks";
import type { Phase } from "../../net/messages";
import { useRoom } from "./room";

const RETRY_MS = 2000;
/** By now the deal has all that it needs. */
const AFTER_THE_DEAL_MS = 1500;

/** The dialogs: fetched once the page is idle, or as soon as `wanted`. */
export function useOnDemand(wanted: boolean) {
  const [idle, setIdle] = useState(false);
  useEffect(() => {
    (window.requestIdleCallback ?? setTimeout)(() => setIdle(true));
  }, []);
  return useDownload(() => import("../dialogs"), idle, wanted);
}

/** The scores and the win: fetched during the first round, or as soon as they are to be shown. */
export function useEnding(phase: Phase) {
  const [dealt, setDealt] = useState(false);
  useEffect(() => {
    if (phase === "lobby") return;
    const timer = setTimeout(() => setDealt(true), AFTER_THE_DEAL_MS);
    return () => clearTimeout(timer);
  }, [phase]);
  const load = () => import("../ending").then((ending) => ending.loadLook().then(() => ending));
  return useDownload(load, dealt, phase === "scores" || phase === "finished");
}

/** The daily deal's own screens, which no other room fetches. */
export function useDaily() {
  const room = useRoom();
  const load = () =>
    import("../daily/screens").then((daily) => daily.arrive(room).then(() => daily));
  return useDownload(load, false, Boolean(room.state.daily));
}

function useDownload<Parts extends object>(
  load: () => Promise<Parts>,
  welcome: boolean,
  wanted: boolean,
): Parts | undefined {
  const online = useRoom().status === "live";
  const [parts, setParts] = useState<Parts | "failed">();
  const due = online && (wanted || welcome) && !parts;
  useEffect(() => {
    if (due) load().then(setParts, () => setParts("failed"));
  }, [due]);

  // A browser remembers a failed import, so only a new page can try again.
  const stuck = online && wanted && parts === "failed";
  useEffect(() => {
    if (!stuck) return;
    const timer = setTimeout(() => location.reload(), RETRY_MS);
    return () => clearTimeout(timer);
  }, [stuck]);
  return parts === "failed" ? undefined : parts;
}
