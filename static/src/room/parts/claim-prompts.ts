// A seat that moves between devices: what each of the people concerned is told, or asked.

import type { OpenClaim, State } from "../../net/messages";
import { listed, named, say } from "../../words/say";
import { myClaim } from "../seats/joining";
import { nameOf, type Prompt, type Room } from "../state/room";

export function claimPrompts(room: Room): Prompt[] {
  const { claims, you } = room.state;
  const toJudge = claims.filter(({ judges }) => judges.includes(you.id ?? ""));
  const mine = myClaim(room);
  return [
    ...toJudge.map((claim) => question(room, claim)),
    ...(mine && !toJudge.includes(mine) ? [waiting(room, mine)] : []),
    ...refusal(room),
  ];
}

export function waitingOnClaim(state: State, { player, judges }: OpenClaim): string {
  const name = named(nameOf(state, player) ?? "");
  if (judges.includes(player)) {
    return say("{name} is still connected. Say yes on that device, or close the room there.", {
      name,
    });
  }
  const names = listed(judges.flatMap((id) => nameOf(state, id) ?? []).map(named));
  return names
    ? say("You asked for {name}’s seat. Waiting for a yes from {names}.", { name, names })
    : say("You asked for {name}’s seat. Nobody who can agree is here yet.", { name });
}

function waiting({ state, send }: Room, claim: OpenClaim): Prompt {
  return {
    key: "asking",
    text: waitingOnClaim(state, claim),
    brief: claim.judges.includes(claim.player)
      ? say("Say yes on your other device")
      : say("Waiting for a yes"),
    answers: [[say("Cancel"), () => send("claim", { player: null })]],
  };
}

function question({ state, send }: Room, claim: OpenClaim): Prompt {
  const claimant = claim.claimant.id;
  const answer = (allow: boolean) => () => send("answer_claim", { claimant, allow });
  const [text, brief, yes] = questionWords(state, claim);
  return {
    key: `claim ${claimant}`,
    text,
    brief,
    answers: [
      [yes, answer(true)],
      [say("No"), answer(false)],
    ],
  };
}

function questionWords(state: State, { claimant, player }: OpenClaim): [string, string, string] {
  const name = named(nameOf(state, player) ?? "");
  if (player === state.you.id) {
    const text = say("Another device asks for your seat. Say yes only if it is yours.");
    return [text, say("Is that your other device?"), say("It’s me")];
  }
  if (claimant.id === state.you.id) {
    const text = say("Nobody else is here to ask. Carry on as {name}?", { name });
    return [text, say("Carry on as {name}?", { name }), say("Yes")];
  }
  const text =
    named(claimant.name) === name
      ? say("Someone on another device says “I’m {name}”. Give them {name}’s seat?", { name })
      : say("{claimant} on another device says “I’m {name}”. Give them {name}’s seat?", {
          claimant: named(claimant.name),
          name,
        });
  return [text, say("{name} on a new device?", { name }), say("Allow")];
}

/** The seat may since have gone, and its player's name with it. */
export function claimRefused(state: State): string | undefined {
  if (!state.you.claim_refused) return undefined;
  const name = nameOf(state, state.you.claim_refused);
  return name
    ? say("You were not given {name}’s seat.", { name: named(name) })
    : say("The seat that you asked for has gone.");
}

function refusal({ state, send }: Room): Prompt[] {
  const text = claimRefused(state);
  if (!text) return [];
  return [
    {
      key: "refused",
      text,
      brief: say("The answer was no"),
      answers: [[say("OK"), () => send("claim", { player: null })]],
    },
  ];
}

/** On the device that the seat has left. */
export function seatMoved(room: Room): Prompt[] {
  const { state, me, may, send } = room;
  const player = state.you.seat_moved_to;
  if (!player || me || myClaim(room) || !may("claim")) return [];
  return [
    {
      key: `moved ${player}`,
      text: say("Your seat has moved to another device. This one is only watching."),
      brief: say("Your seat has moved"),
      answers: [[say("Ask for it back"), () => send("claim", { player })]],
    },
  ];
}
