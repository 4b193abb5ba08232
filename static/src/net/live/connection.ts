// A page's connection to its room: a line, the feed on it, and the browser's comings and goings.

import type { RoomInfo } from "../messages";
import { type Introduction, Line, type LineStatus, type Role } from "./line";
import { LiveFeed } from "./live-feed";

export interface Connection {
  feed: LiveFeed;
  /** Starts afresh: takes the seat back from another tab, or tries a refusing room again. */
  redial(): void;
  close(): void;
}

export function connect(
  code: string,
  role: Role,
  on: { info(info: RoomInfo): void; status(status: LineStatus): void },
  said?: Introduction,
): Connection {
  const line = new Line(
    code,
    role,
    {
      info: on.info,
      message: (...message) => feed.receive(...message),
      status(status) {
        if (status !== "live") feed.interrupt();
        on.status(status);
      },
    },
    said,
  );
  const feed: LiveFeed = new LiveFeed(line);

  const wake = () => {
    if (document.hidden) return;
    // `performance.now()` stops while a phone sleeps, so even a healthy line needs a new clock.
    feed.resync();
    line.check();
  };
  const closing = new AbortController();
  const { signal } = closing;
  document.addEventListener("visibilitychange", wake, { signal });
  addEventListener("pageshow", (event) => event.persisted && wake(), { signal });
  addEventListener("pagehide", () => line.hangUp(), { signal });
  addEventListener("online", () => line.check(), { signal });
  addEventListener("offline", () => line.check(), { signal });

  // A page loaded unseen, as a browser may do while an address is typed, takes no seat yet.
  if (role !== "player" || !document.hidden) void line.dial();
  return {
    feed,
    redial: () => void line.dial(),
    close() {
      closing.abort();
      line.hangUp();
    },
  };
}
