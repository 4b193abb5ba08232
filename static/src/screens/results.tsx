// The heads of the scores and of the win, on a player's screen and on the TV.
import { useEffect, useState } from "preact/hooks";
import { sound } from "../sound";
import { type Room, useRoom } from "./room";
import { endingWords, waitingWords } from "./words";

const PETALS = 28;
/** Most rounds are saved within this, and then nobody needs telling. */
const SAVE_GRACE_MS = 1500;

export function RoundHead() {
  const { state, about } = useRoom();
  return (
    <div class="result-head">
      <p class="soft">
        {about.round_word} {state.last_round?.number ?? state.round_number}
      </p>
      <h1>{endingWords(about, state) || "Scores"}</h1>
    </div>
  );
}

export function WinHead() {
  const { state, about } = useRoom();
  const winner = state.seats[state.winner ?? -1];
  const rounds = state.last_round?.number ?? 0;
  useEffect(() => {
    const beaten = state.you.seat !== null && state.you.seat !== state.winner;
    if (state.winner !== null) sound("fanfare", { distant: beaten });
  }, [state.winner, state.you.seat]);
  const verb = winner && winner.players.length > 1 ? "win" : "wins";
  return (
    <div class="result-head win">
      {winner && <Petals />}
      <span class="logo" />
      <h1>{winner ? `${winner.name} ${verb}!` : "Game over"}</h1>
      {rounds > 0 && (
        <p class="soft">
          {winner ? "After" : "No winner after"} {rounds} {about.round_word.toLowerCase()}
          {rounds !== 1 && "s"}
        </p>
      )}
    </div>
  );
}

/** Scattered by the golden ratio, so that they look random and fall the same after a redraw. */
function Petals() {
  return (
    <div class="petals" aria-hidden="true">
      {Array.from({ length: PETALS }, (_, n) => (
        <i key={n} style={{ "--across": (n * 0.618) % 1, "--late": (n * 0.414) % 1 }} />
      ))}
    </div>
  );
}

export function Unsaved() {
  const { saved } = useRoom().state;
  const [overdue, setOverdue] = useState(false);
  useEffect(() => {
    if (saved) return setOverdue(false);
    const timer = setTimeout(() => setOverdue(true), SAVE_GRACE_MS);
    return () => clearTimeout(timer);
  }, [saved]);
  if (!overdue) return null;
  return (
    <p class="note" role="status">
      These scores are not saved yet. Play on: the server keeps trying.
    </p>
  );
}

/** What stands between these scores and the next deal. */
export function NextDeal() {
  const room = useRoom();
  const { state, about, feed } = room;
  const [, redraw] = useState(0);
  useEffect(() => {
    if (state.deal_at === null) return;
    const timer = setInterval(() => redraw((count) => count + 1), 250);
    return () => clearInterval(timer);
  }, [state.deal_at]);
  if (state.deal_at === null) return <>{obstacle(room)}</>;
  const seconds = Math.max(1, Math.ceil((state.deal_at - feed.now()) / 1000));
  return <>{`Next ${about.round_word.toLowerCase()} in ${seconds}`}</>;
}

function obstacle({ state }: Room): string {
  if (state.hold) return "The host is holding the deal";
  return waitingWords(state) || "Waiting for enough players";
}
