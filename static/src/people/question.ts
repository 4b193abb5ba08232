// Asking before a browser changes hands. Joining two people is for good, so it is never the default.

import type { History, Leaving, SignInPreview } from "../net/generated/http";
import { sitePath } from "../net/site";
import { make, part } from "../ui/page";
import { named, say, sayCountWith, sayWith, withNames } from "../words/say";

type Words = (Node | string)[];

const strong = (name: string) => ({ name: make("b", make("bdi", name)) });
const linkTo = (href: string, label: string) =>
  Object.assign(make("a", label), { href, target: "_blank" });

/** The browser's own person, if they are someone else and have something to lose. */
export function atStake({ owner, caller }: SignInPreview): Leaving | null {
  return caller && caller.id !== owner.id && (caller.games || caller.has_rooms) ? caller : null;
}

export const wantsJoin = (form: HTMLFormElement): boolean =>
  new FormData(form).get("how") === "join";

export function ask(form: HTMLFormElement, preview: SignInPreview, padsAreSent: boolean): void {
  const { owner, caller } = preview;
  const other = atStake(preview);
  const same = caller?.id === owner.id;
  part("[data-owner]", form).replaceChildren(...(same ? alreadyIs(owner) : willPlayAs(owner)));
  part("button", form).hidden = same;
  part("fieldset", form).hidden = !other;
  if (other) offerBoth(form, owner, other);
  form.onchange = () => {
    const joins = wantsJoin(form);
    const warnings = joins ? [forGood()] : same ? [] : onLeaving(other, padsAreSent);
    part("[data-warnings]", form).replaceChildren(
      ...warnings.map((words) => Object.assign(make("p", ...words), { className: "note" })),
    );
    if (other) part("button", form).textContent = joins ? say("Join the two") : say("Switch");
  };
  form.dispatchEvent(new Event("change"));
}

function offerBoth(form: HTMLFormElement, owner: History, other: Leaving): void {
  const names = { owner: named(owner.name), other: named(other.name) };
  const write = (selector: string, text: string) =>
    part(selector, form).replaceChildren(...withNames(text));
  part("legend", form).replaceChildren(...nowPlaysAs(other));
  write("[data-switch]", say("Switch to {owner}, and keep the games of {other} separate.", names));
  write("[data-join]", say("Both are me. Add the games and rooms of {other} to {owner}.", names));
}

const forGood = (): Words => [
  say("The two histories become one for good, so go on only if both are you."),
];

function onLeaving(other: Leaving | null, padsAreSent: boolean): Words[] {
  const warnings: Words[] = [];
  if (other && !other.has_way_back) {
    const name = strong(other.name);
    const loss = other.other_devices
      ? sayWith(
          "The player that you leave, {name}, has no recovery key, so only their other devices could reach their games.",
          name,
        )
      : sayWith(
          "The player that you leave, {name}, has no recovery key and no other device, so would lose their games and rooms.",
          name,
        );
    warnings.push([...loss, " ", linkTo(sitePath("/me#way-back"), say("Make them a key first"))]);
  }
  if (!padsAreSent) {
    const unsent = say(
      "A scorepad here has changes that are not stored yet. They will stay on this device.",
    );
    warnings.push([unsent, " ", linkTo(sitePath("/scorepad"), say("Scorepad"))]);
  }
  return warnings;
}

const alreadyIs = ({ name }: History) =>
  sayWith("This device is already yours, {name}. Open the link on the other one.", strong(name));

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
