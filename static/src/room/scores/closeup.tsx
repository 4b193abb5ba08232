// Something shown in place of the scores. The foot stays, so the next deal never waits for it.
import type { ComponentChildren } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { Button } from "../../ui/controls";
import { say } from "../../words/say";

export function Closeup({ close, children }: { close(): void; children: ComponentChildren }) {
  const host = useRef<HTMLDivElement>(null);
  const opener = useRef(document.activeElement as HTMLElement | null);
  useLayoutEffect(() => {
    host.current?.querySelector("button")?.focus();
    const onKey = ({ key }: KeyboardEvent) => key === "Escape" && close();
    host.current?.addEventListener("keydown", onKey);
    // The opener can take the focus only once it is shown again.
    return () => queueMicrotask(() => opener.current?.focus());
  }, []);
  return (
    <div class="closeup" ref={host}>
      <Button look="small quiet" icon="back" onClick={close}>
        {say("Back to the scores")}
      </Button>
      {children}
    </div>
  );
}
