import { useEffect, useState } from "preact/hooks";
import { useDownload } from "../state/use-download";

/** The dialogs: fetched once the page is idle, or as soon as `wanted`. */
export function useDialogs(wanted: boolean) {
  const [idle, setIdle] = useState(false);
  useEffect(() => {
    (window.requestIdleCallback ?? setTimeout)(() => setIdle(true));
  }, []);
  return useDownload(() => import("./index"), idle, wanted);
}
