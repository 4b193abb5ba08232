import { say } from "../../words/say";
import { type Copy, isMine } from "../copy";
import type { Contact } from "../keeping/sync";
import { usePage } from "./context";

type Tone = "good" | "waiting" | "bad";

function stateOf(copy: Copy, contact: Contact | null): [Tone, string] {
  if (copy.refusal) return ["bad", say("Not stored")];
  if (!isMine(copy)) {
    if (!contact) return ["waiting", say("Connecting…")];
    return contact === "made" ? ["good", say("Live")] : ["waiting", say("No connection")];
  }
  if (!copy.queue.length && !copy.restoring) {
    return ["good", contact === "none" ? say("Stored · no connection") : say("Stored")];
  }
  return ["waiting", contact === "none" ? say("On this device only") : say("Storing…")];
}

/** Whether the server has all that is on the screen. */
export function Status({ copy }: { copy: Copy }) {
  const [tone, words] = stateOf(copy, usePage().contact);
  return (
    <p class="pad-status" role="status" data-tone={tone}>
      {words}
    </p>
  );
}
