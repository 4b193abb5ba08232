// A watcher's ways to a seat: a new one, a bot's, or their own from another device.
import { Button } from "./controls";
import { Dialog } from "./dialog";
import { nameOf, playersOf, type Room, useRoom } from "./room";
import { absence } from "./seats";
import { listed } from "./words";

export const hasFreeSeat = ({ state, about }: Room): boolean =>
  state.seats.length < about.decks.length;

export const myClaim = ({ state }: Room) =>
  state.claims.find((claim) => claim.claimant.id === state.you.id);

export function JoinButtons() {
  const room = useRoom();
  const { state, send, open } = room;
  const inGame = state.phase !== "lobby" && state.phase !== "finished";
  return (
    <>
      {hasFreeSeat(room) && (
        <Button look="primary large" onClick={() => send("sit", {})}>
          {inGame ? "Deal me in" : "Take a seat"}
        </Button>
      )}
      <Button look={hasFreeSeat(room) ? "" : "primary"} onClick={() => open("claim")}>
        Other ways in
      </Button>
    </>
  );
}

export function ClaimDialog() {
  const room = useRoom();
  const { state, me, send, open } = room;
  const claim = myClaim(room);
  const done = (ok: boolean) => ok && open(null);
  const others = playersOf(state).filter((player) => player !== me);
  if (claim) {
    const judges = listed(claim.judges.map((id) => nameOf(state, id) ?? "the host"));
    return (
      <Dialog title="Asking for your seat">
        <p>
          You asked to carry on as <bdi>{nameOf(state, claim.player)}</bdi>.{" "}
          {judges ? `Waiting for a yes from ${judges}.` : "Nobody who can agree is here yet."}
        </p>
        <Button onClick={() => send("claim", { player: null })}>Never mind</Button>
      </Dialog>
    );
  }
  return (
    <Dialog title="Join the game">
      {!me && hasFreeSeat(room) && (
        <Button look="primary" onClick={() => send("sit", {}).then(done)}>
          {state.phase === "lobby" ? "Take a seat" : "Deal me in"}
        </Button>
      )}
      {!me && !hasFreeSeat(room) && <p class="soft">Every seat is taken.</p>}
      {state.seats.map((seat, number) => {
        const isBot = !seat.players.length && seat.bot !== null;
        const isHalfPair = state.rules.teams === true && seat.players.length === 1;
        if (me || !(isBot || isHalfPair)) return null;
        return (
          <Button
            key={number}
            icon={isBot ? "bot" : "people"}
            onClick={() => send("sit", { seat: number }).then(done)}
          >
            {isBot ? "Take over from" : "Pair up with"} {seat.name}
          </Button>
        );
      })}
      {others.length > 0 && (
        <fieldset>
          <legend class="legend">Already playing on another device?</legend>
          {others.map((player) => (
            <div key={player.id} class="setting">
              <span class="setting-words">
                <b>{player.name}</b>
                <small>{absence(player)}</small>
              </span>
              <Button
                look="small"
                label={`That’s me: ${player.name}`}
                onClick={() => send("claim", { player: player.id })}
              >
                That’s me
              </Button>
            </div>
          ))}
        </fieldset>
      )}
    </Dialog>
  );
}
