import { useEffect, useState } from "preact/hooks";
import type { Phase } from "../../net/messages";
import { useDownload } from "../state/use-download";

/** By now the deal has all that it needs. */
const AFTER_THE_DEAL_MS = 1500;

/** The scores and the win: fetched during the first round, or as soon as they are to be shown. */
export function useEnding(phase: Phase) {
  const [dealt, setDealt] = useState(false);
  useEffect(() => {
    if (phase === "lobby") return;
    const timer = setTimeout(() => setDealt(true), AFTER_THE_DEAL_MS);
    return () => clearTimeout(timer);
  }, [phase]);
  const load = () => import("./index").then((ending) => ending.loadLook().then(() => ending));
  return useDownload(load, dealt, phase === "scores" || phase === "finished");
}
