// How a round trip stands against what the room makes up for.

/** What a line needs beyond its ping: the server's 20 ms of slack, and a little for drift. */
export const SLACK_MS = 30;

/** With little or no `fair_ms`, a line as quick as any is still not called slow. */
export const isSlow = (pingMs: number, fairMs: number): boolean =>
  pingMs > Math.max(fairMs, SLACK_MS);
