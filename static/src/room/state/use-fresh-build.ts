import { useEffect } from "preact/hooks";
import type { State } from "../../net/messages";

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
