import { Icon, IconButton } from "../../ui/icons";
import { say } from "../../words/say";
import { useRoom } from "../state/room";

const PATH_SHOWN = 48;

/** The site is never cut: its last part is what says whose it is. */
function shortened(link: string): string {
  const most = new URL(link).origin.length + PATH_SHOWN;
  return link.length > most ? `${link.slice(0, most)}…` : link;
}

/** What the host has pinned. Its link shows as its address, so that nobody is misled. */
export function PinnedNote() {
  const { state, may, open } = useRoom();
  if (!state.note) return null;
  const { text, link } = state.note;
  return (
    <aside class="note pinned-note" aria-label={say("Note from the host")}>
      <Icon name="pin" />
      <p>
        {text && <b dir="auto">{text}</b>}
        {link && (
          <a href={link} target="_blank" rel="noopener noreferrer" translate={false}>
            {shortened(link)}
          </a>
        )}
      </p>
      {may("pin_note") && (
        <IconButton icon="more" label={say("Change the note")} onClick={() => open("note")} />
      )}
    </aside>
  );
}
