import { useEffect, useState } from "preact/hooks";
import { useRoom } from "./room";

const RETRY_MS = 2000;

/** A part of the room that is fetched later: once it is `welcome`, or at once if it is `wanted`. */
export function useDownload<Parts extends object>(
  load: () => Promise<Parts>,
  welcome: boolean,
  wanted: boolean,
): Parts | undefined {
  const online = useRoom().status === "live";
  return useImport(load, online && (wanted || welcome), online && wanted);
}

/** The same, for a page that may not be in a room yet. */
export function useImport<Parts extends object>(
  load: () => Promise<Parts>,
  welcome: boolean,
  wanted: boolean,
): Parts | undefined {
  const [parts, setParts] = useState<Parts | "failed">();
  const due = welcome && !parts;
  useEffect(() => {
    if (due) load().then(setParts, () => setParts("failed"));
  }, [due]);

  // A browser remembers a failed import, so only a new page can try again.
  const stuck = wanted && parts === "failed";
  useEffect(() => {
    if (!stuck) return;
    const timer = setTimeout(() => location.reload(), RETRY_MS);
    return () => clearTimeout(timer);
  }, [stuck]);
  return parts === "failed" ? undefined : parts;
}
