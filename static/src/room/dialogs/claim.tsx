// Every way to a seat that is open to this person.

import { useEffect, useRef } from "preact/hooks";
import type { SeatState } from "../../net/messages";
import { Button } from "../../ui/controls";
import { useGuard } from "../../ui/guard";
import { named, say } from "../../words/say";
import { claimRefused, waitingOnClaim } from "../parts/claim-prompts";
import { hasOpening, myClaim } from "../seats/joining";
import { absence } from "../seats/seats";
import { mayJoin, playersOf, useRoom } from "../state/room";
import { Dialog } from "./dialog";

export function ClaimDialog() {
  const room = useRoom();
  const { state, me, may, send, open } = room;
  const claim = myClaim(room);
  useGuard(claim?.player, "part");

  // Once there is a seat, or a question to answer behind this dialog, it has done its job.
  const seatId = state.seats[state.you.seat ?? -1]?.id;
  const seatAtFirst = useRef(seatId);
  const over = seatId !== seatAtFirst.current || claim?.judges.includes(claim.claimant.id);
  useEffect(() => {
    if (over) open(null);
  }, [over, open]);

  if (claim) {
    return (
      <Dialog title={say("Asking for your seat")}>
        <p>{waitingOnClaim(state, claim)}</p>
        <Button onClick={() => send("claim", { player: null })}>{say("Never mind")}</Button>
      </Dialog>
    );
  }
  const joining = !me && (may("sit") || hasOpening(room));
  const refused = claimRefused(state);
  const others = playersOf(state).filter(({ id, claimable }) => claimable && id !== state.you.id);
  return (
    <Dialog title={joining ? say("Join the game") : say("Get your seat back")}>
      {refused && (
        <p class="note" role="alert">
          {refused}
        </p>
      )}
      {joining && <Openings />}
      {may("claim") && (
        <fieldset>
          <legend class="legend">{say("Already playing on another device?")}</legend>
          {others.map((player) => (
            <div key={player.id} class="setting">
              <span class="setting-words">
                <b>{named(player.name)}</b>
                <small>{absence(player)}</small>
              </span>
              <Button
                look="small"
                label={say("That’s me: {name}", { name: player.name })}
                onClick={() => send("claim", { player: player.id })}
              >
                {say("That’s me")}
              </Button>
            </div>
          ))}
        </fieldset>
      )}
    </Dialog>
  );
}

function Openings() {
  const room = useRoom();
  const { state, may, send } = room;
  return (
    <>
      {may("sit") && (
        <Button look="primary" onClick={() => send("sit", {})}>
          {state.phase === "lobby" ? say("Take a seat") : say("Deal me in")}
        </Button>
      )}
      {state.seats.map(
        (seat, number) =>
          mayJoin(room, number) && (
            <Button
              key={seat.id}
              icon={seat.bot && !seat.players.length ? "bot" : "people"}
              onClick={() => send("sit", { seat: number })}
            >
              {opening(seat)}
            </Button>
          ),
      )}
    </>
  );
}

function opening({ name, vacant, players, total }: SeatState): string {
  if (vacant) return say("Take the free seat, with its score of {total}", { total });
  return players.length
    ? say("Pair up with {name}", { name: named(name) })
    : say("Take over from {name}", { name: named(name) });
}
