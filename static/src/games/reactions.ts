import type { Reaction } from "../net/messages";
import { say } from "../words/say";

/** What each one-tap reaction says, in the order that they are offered. */
export const REACTIONS: Record<Reaction, string> = {
  wait: say("Wait!"),
  nice: say("Nice!"),
  again: say("One more?"),
  oops: say("Oops!"),
  wow: say("Wow!"),
  thanks: say("Thanks!"),
};
