import type { Reaction } from "./net/protocol";

/** What each one-tap reaction says, in the order that they are offered. */
export const REACTIONS: Record<Reaction, string> = {
  wait: "Wait!",
  nice: "Nice!",
  again: "One more?",
  oops: "Oops!",
  wow: "Wow!",
  thanks: "Thanks!",
};
