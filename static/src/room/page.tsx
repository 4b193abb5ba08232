// A player's or watcher's page: getting in, and what happens on arrival.
import { useEffect, useRef, useState } from "preact/hooks";
import type { PageData } from "../net/generated/http";
import { isFinal } from "../net/live/line";
import { sitePath } from "../net/site";
import { NamePrompt, Outside } from "./door/door";
import { Inside } from "./inside";
import { type DialogName, RoomContext } from "./state/room";
import { useFreshBuild } from "./state/use-fresh-build";
import { useLive } from "./state/use-live";
import { useRoomValue } from "./state/use-room-value";

interface Entry {
  justNamed: boolean;
  /** The player whose seat to ask for. */
  claim?: string | undefined;
}

export function RoomPage({ page }: { page: PageData }) {
  const [entry, setEntry] = useState<Entry | null>(page.named ? { justNamed: false } : null);
  if (entry) return <Visit page={page} {...entry} onStranger={() => setEntry(null)} />;
  return <NamePrompt page={page} onNamed={(claim) => setEntry({ justNamed: true, claim })} />;
}

function Visit(props: Entry & { page: PageData; onStranger(): void }) {
  const { page, justNamed, claim, onStranger } = props;
  const live = useLive(page.code, "player");
  const [dialog, open] = useState<DialogName | null>(null);
  const [learning, learn] = useState(false);
  const room = useRoomValue(page, live, { open, learning, learn });
  useFreshBuild(page.build, live.state);

  const arrived = useRef(false);
  useEffect(() => {
    if (!room || arrived.current) return;
    arrived.current = true;
    if (claim) void room.send("claim", { player: claim });
  });

  // An old cookie that the server has forgotten is the same as none.
  const forgotten = live.status === "unknown_player" && !justNamed;
  useEffect(() => {
    if (forgotten) onStranger();
  }, [forgotten, onStranger]);

  // Someone else's daily deal leads to one's own.
  const anothers = live.status === "locked" && Boolean(live.info?.daily);
  useEffect(() => {
    if (anothers) location.replace(sitePath("/daily"));
  }, [anothers]);

  if (forgotten || anothers) return null;
  if (!room || isFinal(live.status)) {
    const retry = live.status === "unknown_player" ? onStranger : () => live.connection?.redial();
    return <Outside status={live.status} retry={retry} />;
  }
  return (
    <RoomContext.Provider value={room}>
      <Inside dialog={dialog} />
    </RoomContext.Provider>
  );
}
