// What the room has to tell or ask this person. In play the bar shows the first; otherwise all show.

import { useEffect, useState } from "preact/hooks";
import { prefer } from "../../device/preferences";
import { usePreferences } from "../../device/use-preferences";
import { Button } from "../../ui/controls";
import { named, say } from "../../words/say";
import { useDialogs } from "../dialogs/use-dialogs";
import { hasOpening, myClaim } from "../seats/joining";
import { widening } from "../seats/ping";
import { hasCards, type Prompt, playersOf, playsAlone, type Room, useRoom } from "../state/room";
import { ruleWords } from "../words";
import { offerPrompts, useSettledOffers } from "./offer-prompts";

/** Offers that were turned down stay down for as long as the page lives. */
const declined = new Set<string>();
const onDecline = new Set<(count: number) => void>();

function decline(key: string): void {
  declined.add(key);
  for (const redraw of onDecline) redraw(declined.size);
}

export function usePrompts(): Prompt[] {
  const room = useRoom();
  const { lessonOffered } = usePreferences();
  useSettledOffers(room);
  const { claims, you } = room.state;
  const { claim_refused, namesake, seat_moved_to, doubts } = you;
  const later = useDialogs(
    Boolean(claims[0] ?? doubts[0] ?? claim_refused ?? namesake ?? seat_moved_to),
  );
  const [, redraw] = useState(0);
  useEffect(() => {
    onDecline.add(redraw);
    return () => void onDecline.delete(redraw);
  }, []);
  const declinable = (prompt: Prompt): Prompt => ({
    ...prompt,
    answers: [...prompt.answers, [say("No"), () => decline(prompt.key)]],
  });
  const offers = [
    ...(later?.deviceOffers(room) ?? []),
    ...standIns(room),
    ...fairness(room),
    ...handicap(room),
  ];
  return [
    ...(later?.claimPrompts(room) ?? []),
    ...offerPrompts(room),
    ...wayOn(room),
    ...offers.filter(({ key }) => !declined.has(key)).map(declinable),
    ...seatOffer(room),
    ...(lessonOffered ? [] : lesson(room)),
  ];
}

/** Outside play, a watcher's buttons are at the foot of the screen. */
function seatOffer(room: Room): Prompt[] {
  const { state, me, send } = room;
  if (myClaim(room) || state.phase !== "playing") return [];
  if (me?.sitting_out && !hasCards(state)) {
    const rejoin = () => send("ready", { ready: true });
    return [
      {
        key: "out",
        text: "",
        brief: say("of oneself|Sitting out"),
        answers: [[say("Deal me in"), rejoin]],
      },
    ];
  }
  if (me) {
    const brief = say("You’re in from the next deal");
    return hasCards(state) ? [] : [{ key: "next", text: "", brief, answers: [] }];
  }
  const answers = waysIn(room);
  return answers.length ? [{ key: "watching", text: "", brief: say("Watching"), answers }] : [];
}

function waysIn(room: Room): Prompt["answers"] {
  const { state, may, send, open } = room;
  const choose = () => open("claim");
  if (may("sit")) {
    return [
      [say("Deal me in"), () => send("sit", {})],
      [say("More"), choose],
    ];
  }
  if (hasOpening(room)) {
    return [[state.seat_size > 1 ? say("Join") : say("Replace a bot"), choose]];
  }
  const someoneAway = playersOf(state).some(({ present, claimable }) => claimable && !present);
  return may("claim") && someoneAway ? [[say("Changed device?"), choose]] : [];
}

/** Too few are left for a deal. The foot of the screen says who is missing. */
function wayOn({ state, about, me, may, send, open }: Room): Prompt[] {
  if (!state.missing.length) return [];
  const key = "missing";
  if (!may("end_game")) {
    if (me?.sitting_out) return [];
    const text = playersOf(state).some(({ id, present }) => id === state.host && !present)
      ? say("If the host stays away, someone here becomes host and can bring in a bot.")
      : say("The host can bring in a bot, or end the game.");
    return [{ key, text, answers: [] }];
  }
  const level = middlingBot(about);
  const seat = state.missing.find((number) => may("stand_in", number));
  const answers: Prompt["answers"] = [[say("End the game"), () => open("end")]];
  if (level && seat !== undefined) {
    answers.unshift([say("Use a bot"), () => send("stand_in", { seat, level })]);
  } else if (level && may("add_bot")) {
    answers.unshift([say("Add a bot"), () => send("add_bot", { level })]);
  }
  return [{ key, text: say("Too few are left to play on. Wait for them, or choose."), answers }];
}

const middlingBot = ({ bot_levels }: Room["about"]): string | undefined => bot_levels[1];

function fairness({ state, about, send }: Room): Prompt[] {
  const wider = widening(about, state);
  if (!wider || !state.you.may_set.includes("fair_ms")) return [];
  const { fair_ms } = wider;
  const name = named(wider.name);
  return [
    {
      key: `fairness ${name}`,
      text: say(
        "{name}’s connection is slower than this room makes up for. Allow {ms} ms, to keep races fair?",
        { name, ms: fair_ms },
      ),
      brief: say("{name} has a slow line", { name }),
      answers: [[say("Even it up"), () => send("set_rules", { rules: { fair_ms } })]],
    },
  ];
}

function standIns({ state, about, may, send }: Room): Prompt[] {
  const level = middlingBot(about);
  // Before a game, nobody has a score to keep up.
  if (!level || state.phase === "lobby" || state.missing.length) return [];
  return state.seats.flatMap(({ name, bot, players }, seat): Prompt[] => {
    if (!may("stand_in", seat) || bot || players.every((one) => one.left)) return [];
    return [
      {
        key: `away ${state.game_id} ${seat}`,
        text: say("{name} is away. A bot can stand in until they are back.", { name: named(name) }),
        brief: say("{name} is away", { name: named(name) }),
        answers: [[say("Use a bot"), () => send("stand_in", { seat, level })]],
      },
    ];
  });
}

function handicap({ state, about, may, send }: Room): Prompt[] {
  const { suggestion } = state;
  if (!suggestion || !may("set_handicap", suggestion.seat)) return [];
  const name = named(state.seats[suggestion.seat]?.name ?? "");
  const handicap = ruleWords(about.handicaps, suggestion.handicap).join(", ") || say("No handicap");
  return [
    {
      key: `handicap ${state.table?.round}`,
      text: say("A lopsided round. A handicap for {name}? {handicap}.", { name, handicap }),
      answers: [[say("Use it"), () => send("set_handicap", suggestion)]],
    },
  ];
}

function lesson(room: Room): Prompt[] {
  const { state, about, ui, learn } = room;
  const alone = playsAlone(room);
  if (!ui.mountLesson || !(alone || state.phase === "lobby")) return [];
  return [
    {
      key: "lesson",
      text: say("New to {game}? Learn it in a minute.", { game: about.title }),
      brief: alone ? say("First time?") : undefined,
      answers: [
        [say("Show me"), () => learn(true)],
        [say("Skip"), () => prefer({ lessonOffered: true })],
      ],
    },
  ];
}

export function Answers({ prompt }: { prompt: Prompt }) {
  return (
    <span class="answers">
      {prompt.answers.map(([label, act], place) => (
        <Button key={label} look={place ? "small" : "small go"} onClick={act}>
          {label}
        </Button>
      ))}
    </span>
  );
}

/** Too long to stand beside its buttons on a phone. */
const LONG_TEXT = 80;

export function Prompts() {
  return (
    <div class="prompts" aria-live="polite">
      {usePrompts().map((prompt) => (
        <div key={prompt.key} class="note prompt">
          <p data-long={prompt.text.length > LONG_TEXT || undefined}>{prompt.text}</p>
          <Answers prompt={prompt} />
        </div>
      ))}
    </div>
  );
}
