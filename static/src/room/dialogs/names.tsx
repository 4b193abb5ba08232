// Every member's name, for the host to change: those who are away, and scorepads' guests, too.

import { say } from "../../words/say";
import { Dialog } from "./dialog";
import { ShownName } from "./people";
import { useMembers } from "./use-members";

export function Names() {
  const [members = []] = useMembers();
  return (
    <Dialog title={say("Change someone’s name")}>
      {members.map((member) => (
        <ShownName key={member.id} person={member} />
      ))}
    </Dialog>
  );
}
