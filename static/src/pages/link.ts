// The far end of a device link. Nothing is used up until the person says yes.
import { api } from "../net/api";
import { onSubmit, part } from "../sheets/page";
import "../sheets/forms.css";

interface History {
  id: string;
  name: string;
  games: number;
}

const form = part<HTMLFormElement>("#use");
const link = { secret: location.hash.slice(1) };

function show(state: "new" | "join" | "same" | "refused"): void {
  for (const each of form.querySelectorAll<HTMLElement>("[data-case]")) {
    each.hidden = !each.matches(`[data-case~="${state}"]`);
  }
}

function introduce(role: "owner" | "caller", { name, games }: History): void {
  for (const each of form.querySelectorAll(`[data-${role}]`)) each.textContent = name;
  part(`[data-${role}-games]`).textContent = games === 1 ? "1 game" : `${games || "no"} games`;
}

api<{ owner: History; caller: History | null }>("POST", "/api/links/preview", link).then(
  ({ owner, caller }) => {
    introduce("owner", owner);
    if (caller) introduce("caller", caller);
    show(caller ? (caller.id === owner.id ? "same" : "join") : "new");
  },
  (error: Error) => {
    part(".problem", form).textContent = error.message;
    show("refused");
  },
);

onSubmit(form, async () => {
  await api("POST", "/api/links/use", link);
  return "/history";
});

// A second link pasted into the same tab differs only after the #.
addEventListener("hashchange", () => location.reload());
