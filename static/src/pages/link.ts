// The far end of a device link. Nothing is used up until the person says yes.

import { api } from "../net/api";
import type { History } from "../net/generated/http";
import { sitePath } from "../net/site";
import { make, onSubmit, part } from "../ui/page";
import { say, sayCountWith, sayWith } from "../words/say";
import "../ui/styles/forms.css";

const form = part<HTMLFormElement>("#use");
// A pasted link may have brought a full stop or a tracker along.
const link = { secret: /[\w-]+/.exec(location.hash)?.[0] ?? "" };

function show(state: "new" | "join" | "same" | "refused"): void {
  for (const each of form.querySelectorAll<HTMLElement>("[data-case]")) {
    each.hidden = !each.matches(`[data-case~="${state}"]`);
  }
}

const strong = (name: string) => ({ name: make("b", make("bdi", name)) });

const willPlayAs = ({ name, games }: History) =>
  games
    ? sayCountWith(
        "This device will play as {name}, who has {count} game.",
        "This device will play as {name}, who has {count} games.",
        games,
        strong(name),
      )
    : sayWith("This device will play as {name}, who has no games.", strong(name));

const nowPlaysAs = ({ name, games }: History) =>
  games
    ? sayCountWith(
        "It now plays as {name}, who has {count} game.",
        "It now plays as {name}, who has {count} games.",
        games,
        strong(name),
      )
    : sayWith("It now plays as {name}, who has no games.", strong(name));

function introduce(owner: History, caller: History | null): void {
  part('p[data-case="new join"]').replaceChildren(...willPlayAs(owner));
  part('p[data-case="same"]').replaceChildren(
    ...sayWith(
      "This device is already yours, {name}. Open the link on the other one.",
      strong(owner.name),
    ),
  );
  if (!caller) return;
  const warning = say("The two histories become one for good, so go on only if both are you.");
  part('p[data-case="join"]').replaceChildren(...nowPlaysAs(caller), " ", warning);
}

api("POST /api/links/preview", { body: link }).then(
  ({ owner, caller }) => {
    introduce(owner, caller);
    show(caller ? (caller.id === owner.id ? "same" : "join") : "new");
  },
  (error: Error) => {
    part(".problem", form).textContent = error.message;
    show("refused");
  },
);

onSubmit(form, async () => {
  await api("POST /api/links/use", { body: link });
  return sitePath("/history");
});

// A second link pasted into the same tab differs only after the #.
addEventListener("hashchange", () => location.reload());
