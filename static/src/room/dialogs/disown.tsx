import { useState } from "preact/hooks";
import { Button } from "../../ui/controls";
import { say } from "../../words/say";
import { useRoom } from "../state/room";
import { Dialog } from "./dialog";

/** After a No to "Was that you?". */
export function Disown() {
  const { state, send, open } = useRoom();
  const [player] = useState(state.you.doubts[0]?.player ?? "");
  const disown = () => send("answer_doubt", { player, was_me: false }).then(() => open(null));
  return (
    <Dialog title={say("Was it someone else?")}>
      <p>{say("They are removed from the room, and what they played gets a row of its own.")}</p>
      <p>
        {say(
          "Any removals, name changes, joined rows and new seasons of theirs are undone. If they gave your room away, you get it back.",
        )}
      </p>
      <Button look="primary" onClick={disown}>
        {say("Remove them")}
      </Button>
      <Button onClick={() => open(null)}>{say("Cancel")}</Button>
    </Dialog>
  );
}
