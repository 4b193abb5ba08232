// Every way to a seat that is open to this person.

import { useEffect, useRef } from "preact/hooks";
import type { SeatState } from "../../net/messages";
import { Button } from "../../ui/controls";
import { useGuard } from "../../ui/guard";
import { named, say } from "../../words/say";
import { hasOpening, myClaim } from "../seats/joining";
import { absence } from "../seats/seats";
import { mayJoin, playersOf, useRoom } from "../state/room";
import { claimRefused, waitingOnClaim } from "./claim-prompts";
import { Dialog } from "./dialog";
import { useMembers } from "./use-members";

export function ClaimDialog() {
  const room = useRoom();
  const { state, me, may, send, open } = room;
  const claim = myClaim(room);
  useGuard(claim?.player, "part");

  // Once there is a seat or a yes, or a question to answer behind this dialog, it has done its job.
  const seatId = state.seats[state.you.seat ?? -1]?.id;
  const seatAtFirst = useRef(seatId);
  const seatedAnew = seatId !== undefined && seatId !== seatAtFirst.current;
  const stage = useRef<"choosing" | "asking" | "withdrawing">("choosing");
  const agreed = stage.current === "asking" && !claim && !state.you.claim_refused;
  if (!claim) stage.current = "choosing";
  else if (stage.current === "choosing") stage.current = "asking";
  const withdraw = () => {
    stage.current = "withdrawing";
    return send("claim", { player: null });
  };
  const over = seatedAnew || agreed || claim?.judges.includes(claim.claimant.id);
  useEffect(() => {
    if (over) open(null);
  }, [over, open]);

  if (claim) {
    return (
      <Dialog title={say("Asking for your seat")}>
        <p>{waitingOnClaim(state, claim)}</p>
        <Button onClick={withdraw}>{say("Never mind")}</Button>
      </Dialog>
    );
  }
  const joining = !me && (may("sit") || hasOpening(room));
  const refused = claimRefused(state);
  return (
    <Dialog title={joining ? say("Join the game") : say("Get your seat back")}>
      {refused && (
        <p class="note" role="alert">
          {refused}
        </p>
      )}
      {joining && <Openings />}
      {may("claim") && <Members />}
    </Dialog>
  );
}

/** Those who have a seat come first. */
function Members() {
  const { state, send } = useRoom();
  const [members = []] = useMembers();
  const seated = (id: string) => playersOf(state).find((player) => player.id === id);
  const others = members
    .filter(({ claimable }) => claimable)
    .sort((one, other) => Number(!seated(one.id)) - Number(!seated(other.id)));
  return (
    <fieldset>
      <legend class="legend">{say("Already playing on another device?")}</legend>
      {others.map(({ id, name, here }) => {
        const player = seated(id);
        return (
          <div key={id} class="setting">
            <span class="setting-words">
              <b>{named(name)}</b>
              <small>{player ? absence(player) : here ? "" : say("Away")}</small>
            </span>
            <Button
              look="small"
              label={say("That’s me: {name}", { name })}
              onClick={() => send("claim", { player: id })}
            >
              {say("That’s me")}
            </Button>
          </div>
        );
      })}
    </fieldset>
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
