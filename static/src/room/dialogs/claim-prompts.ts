// A member on a new device: what each of the people concerned is told, or asked.

import type { OpenClaim, State } from "../../net/messages";
import { sitePath } from "../../net/site";
import { dated, listed, named, say } from "../../words/say";
import { myClaim } from "../seats/joining";
import { nameOf, type Prompt, type Room } from "../state/room";

/** This page has called another device its own. */
let hasConfirmed = false;

export function claimPrompts(room: Room): Prompt[] {
  const { claims, you } = room.state;
  const toJudge = claims.filter(({ judges }) => judges.includes(you.id ?? ""));
  const mine = myClaim(room);
  return [
    ...toJudge.map((claim) => question(room, claim)),
    ...(mine && !toJudge.includes(mine) ? [waiting(room, mine)] : []),
    ...refusal(room),
    ...doubt(room),
    ...namesake(room),
  ];
}

/** Those that can be turned down. */
export const deviceOffers = (room: Room): Prompt[] => [...seatMoved(room), ...linkOffer(room)];

export function waitingOnClaim(state: State, claim: OpenClaim): string {
  const name = named(claim.name);
  if (claim.own_device) {
    return say("{name} is still connected. Say yes on that device, or close the room there.", {
      name,
    });
  }
  const names = listed(claim.judges.flatMap((id) => nameOf(state, id) ?? []).map(named));
  return names
    ? say("You asked to play as {name}. Waiting for a yes from {names}.", { name, names })
    : say("You asked to play as {name}. Waiting for someone in the room to let you in.", { name });
}

function waiting({ state, send }: Room, claim: OpenClaim): Prompt {
  return {
    key: "asking",
    text: waitingOnClaim(state, claim),
    brief: claim.own_device ? say("Say yes on your other device") : say("Waiting for a yes"),
    answers: [[say("Cancel"), () => send("claim", { player: null })]],
  };
}

function question({ state, send }: Room, claim: OpenClaim): Prompt {
  const claimant = claim.claimant.id;
  const answer = (allow: boolean) => () => {
    hasConfirmed ||= allow && claim.own_device && claim.gives !== "seat";
    return send("answer_claim", { claimant, allow });
  };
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

function questionWords(state: State, claim: OpenClaim): [string, string, string] {
  const name = named(claim.name);
  if (claim.own_device) {
    const text = say("Another device asks to play here as you. Say yes only if it is yours.");
    return [text, say("Is that your other device?"), say("It’s me")];
  }
  if (claim.claimant.id === state.you.id) {
    const text = say("Nobody else is here to ask. Carry on in {name}’s seat?", { name });
    return [text, say("Carry on as {name}?", { name }), say("Yes")];
  }
  const stakes = {
    seat: say("Give them {name}’s seat?", { name }),
    member: say("If you allow it, they play here as {name}, with those results.", { name }),
    room: say("If you allow it, they play here as {name}, and own this room.", { name }),
  };
  const text = `${whoAsks(claim)} ${stakes[claim.gives]}`;
  return [text, say("{name} on a new device?", { name }), say("Allow")];
}

function whoAsks(claim: OpenClaim): string {
  const name = named(claim.name);
  if (claim.at_door) return say("Someone outside this locked room says “I’m {name}”.", { name });
  if (claim.same_name) return say("Someone on another device says “I’m {name}”.", { name });
  const claimant = named(claim.claimant.name);
  return say("{claimant} on another device says “I’m {name}”.", { claimant, name });
}

/** The member may have no seat, and then no name on this page. */
export function claimRefused(state: State): string | undefined {
  if (!state.you.claim_refused) return undefined;
  const name = nameOf(state, state.you.claim_refused);
  return name
    ? say("You were not given {name}’s seat.", { name: named(name) })
    : say("The answer was no.");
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

/** For someone who is seated already. Anyone else is asked at the door. */
function namesake({ state, send }: Room): Prompt[] {
  const member = state.you.namesake;
  if (!member) return [];
  return [
    {
      key: "namesake",
      text: say("Are you {name}? Someone here can now confirm it.", { name: named(member.name) }),
      answers: [
        [say("That’s me"), () => send("claim", { player: member.id })],
        [say("No"), () => send("claim", { player: null })],
      ],
    },
  ];
}

/** On the older device, about one newer device at a time. */
function doubt({ state, send, open }: Room): Prompt[] {
  const [first] = state.you.doubts;
  if (!first) return [];
  const confirm = () => {
    hasConfirmed = true;
    return send("answer_doubt", { player: first.player, was_me: true });
  };
  return [
    {
      key: `doubt ${first.player}`,
      text: say("{name} let another device play here as you ({when}). Was that you?", {
        name: named(first.vouched_by),
        when: dated(new Date(first.at), { dateStyle: "medium", timeStyle: "short" }),
      }),
      brief: say("Is the other device yours?"),
      answers: [
        [say("It was me"), confirm],
        [say("No"), () => open("disown")],
      ],
    },
  ];
}

function linkOffer({ state }: Room): Prompt[] {
  if (!hasConfirmed || state.you.doubts.length) return [];
  return [
    {
      key: "link",
      text: say("Both devices are you in this room. Link them, to share one history everywhere?"),
      answers: [[say("Link them"), () => window.open(sitePath("/me#link"))]],
    },
  ];
}

/** On the device that the seat has left. */
function seatMoved(room: Room): Prompt[] {
  const { state, me, may, send } = room;
  const { seat_moved_to: player, may_take_back, doubts } = state.you;
  if (!player || me || doubts.length || myClaim(room) || !may("claim")) return [];
  return [
    {
      key: `moved ${player}`,
      text: say("Your seat has moved to another device. This one is only watching."),
      brief: say("Your seat has moved"),
      answers: [
        may_take_back
          ? [say("Play here instead"), () => send("sit", {})]
          : [say("Ask for it back"), () => send("claim", { player })],
      ],
    },
  ];
}
