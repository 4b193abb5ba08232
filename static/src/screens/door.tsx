// Before the room: asking a name, waiting, and being turned away.
import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import { api } from "../net/api";
import { type Final, isFinal, type LineStatus } from "../net/line";
import { Button } from "./controls";
import { type PageData, playersOf } from "./room";
import { useLive } from "./use-live";
import { listed } from "./words";

function Door({ title, children }: { title: string; children?: ComponentChildren }) {
  return (
    <main class="door">
      <div class="panel stack">
        <span class="logo" />
        <h1>{title}</h1>
        {children}
      </div>
    </main>
  );
}

/** `onNamed` is given the player whose seat to ask for, after a "That's me". */
export function NamePrompt(props: { page: PageData; onNamed(claim?: string): void }) {
  const { code, about } = props.page;
  // A look through the window, to say who is inside.
  const { state, info } = useLive(code, true);
  const [name, setName] = useState("");
  const [problem, setProblem] = useState("");
  const [busy, setBusy] = useState(false);
  const players = state ? playersOf(state) : [];

  const enter = async (as: string, claim?: string) => {
    setBusy(true);
    try {
      await api("POST", "/api/players", { name: as });
      props.onNamed(claim);
    } catch (error) {
      setProblem((error as Error).message);
      setBusy(false);
    }
  };
  const submit = (event: Event) => {
    event.preventDefault();
    void enter(name);
  };
  return (
    <Door title={info?.name ?? `Come and play ${about.title}`}>
      <p class="soft door-company">
        {players.length
          ? `With ${listed(players.map((player) => player.name))}`
          : "No sign-up needed"}
      </p>
      <form class="stack" onSubmit={submit}>
        <label class="field">
          Your name
          <input
            class="input"
            autocomplete="nickname"
            enterkeyhint="go"
            autofocus
            required
            value={name}
            onInput={(event) => setName(event.currentTarget.value)}
          />
        </label>
        <p class="problem" role="alert">
          {problem}
        </p>
        <button type="submit" class="button primary large" disabled={busy}>
          Join
        </button>
      </form>
      {players.length > 0 && (
        <details>
          <summary>Already playing on another device?</summary>
          {players.map((player) => (
            <div key={player.id} class="setting">
              <bdi class="seat-name">{player.name}</bdi>
              <Button
                look="small"
                label={`That’s me: ${player.name}`}
                disabled={busy}
                onClick={() => enter(player.name, player.id)}
              >
                That’s me
              </Button>
            </div>
          ))}
        </details>
      )}
    </Door>
  );
}

const SHUT: Record<Final, [title: string, words: string, retry?: string]> = {
  replaced: ["Open in another tab", "Your seat has moved to the newer tab.", "Play here instead"],
  idle: [
    "Still there?",
    "Nothing has happened here for hours, so the room is resting.",
    "Come back in",
  ],
  locked: ["This room is locked", "Ask the host to unlock it.", "Try again"],
  full: ["This room is full", "There is no space, even to watch.", "Try again"],
  removed: ["You were removed", "The host removed you from this room."],
  unknown_room: ["This room is gone", "A room that nobody plays in is cleared away in time."],
  unknown_player: [
    "Who is playing?",
    "This browser was not recognised. The game needs cookies to keep your seat.",
    "Enter a name",
  ],
};

/** Shown in place of a room that is not open to this page, or not yet. */
export function Outside({ status, retry }: { status: LineStatus; retry(): void }) {
  if (!isFinal(status)) {
    return (
      <main class="door waiting">
        <span class="logo" />
        <h1>Finding your table…</h1>
      </main>
    );
  }
  const [title, words, again] = SHUT[status];
  return (
    <Door title={title}>
      <p role="alert">{words}</p>
      {again && (
        <Button look="primary large" onClick={retry}>
          {again}
        </Button>
      )}
      <a class="button" href="/">
        Home
      </a>
    </Door>
  );
}
