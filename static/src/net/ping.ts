// How a round trip stands against what the room makes up for.

/** What the server adds to a round trip to allow for jitter. */
export const SLACK_MS = 30;

/** With little or no `fair_ms`, a line as quick as any is still not called slow. */
export const isSlow = (pingMs: number, fairMs: number): boolean =>
  pingMs > Math.max(fairMs, SLACK_MS);
