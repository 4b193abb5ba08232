// The form for one round: the next, or one being corrected.

import { useRef, useState } from "preact/hooks";
import { isEnter } from "../../device/typed";
import type { Count, Entry } from "../../net/generated/http";
import { figure, listed, named, say, sayCount, signed } from "../../words/say";
import { newId, padOf } from "../copy";
import { readDraft } from "../keeping/drafts";
import { entryFault, pointsOf, type Scored } from "../sums";
import { type Boxes, boxesOf, countIn, countsIn, faultIn, isBlank, keepingDigits } from "../typing";
import { type Game, useDraft, usePage, useWriter, withEdits } from "./context";
import { Badge, Button, padAddress } from "./parts";

/** With what the pad held when typing began, so that another device's change is noticed. */
interface Draft {
  id: string;
  was: Entry | null;
  after: string | null;
  typed: Record<string, Boxes>;
  false_call: string | null;
}

interface Props {
  game: Game;
  correcting: Scored | undefined;
  onDone(deleted: boolean): void;
}

const LABELS: Record<keyof Count, () => string> = {
  dutch: () => say("Dutch cards"),
  blitz_left: () => say("Blitz left"),
  piles: () => say("Piles finished"),
};

export function RoundForm({ game, correcting, onDone }: Props) {
  const { data, go } = usePage();
  const { amend, setDeleted } = useWriter(game);
  const { copy, setup, rules, sums, names } = game;
  const form = useRef<HTMLFormElement>(null);
  const draftName = `${copy.id} ${correcting?.id ?? "next"}`;
  const [kept, keep] = useDraft<Draft>(draftName);
  const [problem, setProblem] = useState("");
  const entered = !correcting && game.rounds.some(({ id }) => id === kept?.id);
  const draft: Draft = (!entered && kept) || {
    id: correcting?.id ?? newId(),
    was: correcting?.entry ?? null,
    after: game.rounds.at(-1)?.id ?? null,
    typed: boxesOf(correcting?.entry ?? null),
    false_call: correcting?.entry.false_call ?? null,
  };
  const { typed, false_call } = draft;
  const entry: Entry = { counts: countsIn(typed, setup.seats), false_call, deleted: false };
  const number = correcting?.number ?? sums.rounds.length + 1;
  const columns: (keyof Count)[] = ["dutch", "blitz_left"];
  if (rules.pile_bonus || Object.values(draft.was?.counts ?? {}).some(({ piles }) => piles)) {
    columns.push("piles");
  }
  const absent = names.filter((_, seat) => isBlank(typed[setup.seats[seat]?.id ?? ""]));

  const edit = (fields: Partial<Draft>) => {
    const next = { ...draft, ...fields };
    keep(correcting || next.false_call || !Object.values(next.typed).every(isBlank) ? next : null);
    setProblem("");
  };
  const box = (seat: string, key: keyof Count) =>
    form.current?.querySelector<HTMLInputElement>(`[name="${seat} ${key}"]`);

  /** Two can go out together, but that is rare enough to type. */
  const markOut = (seat: string) => {
    const next = { ...typed };
    for (const [id, boxes] of Object.entries(typed)) {
      if (boxes.blitz_left === "0") next[id] = { ...boxes, blitz_left: "" };
    }
    if (typed[seat]?.blitz_left !== "0") next[seat] = { ...typed[seat], blitz_left: "0" };
    edit({ typed: next });
    if (!typed[seat]?.dutch) box(seat, "dutch")?.focus();
  };
  const leave = (deleted: boolean) => {
    // The next round may have been begun already.
    if (readDraft<Draft>(draftName)?.id === draft.id) keep(null);
    onDone(deleted);
    if (correcting) go(padAddress(copy.id), "replace");
  };
  const save = async (event: Event) => {
    event.preventDefault();
    for (const [seat, { id }] of setup.seats.entries()) {
      const fault = faultIn(typed[id], rules, named(names[seat] ?? ""));
      if (!fault) continue;
      box(id, fault.box)?.focus();
      return setProblem(fault.why);
    }
    const fault = number > data.most_rounds ? tooMany(data.most_rounds) : entryFault(entry);
    if (fault) return setProblem(fault);
    (document.activeElement as HTMLElement | null)?.blur(); // puts a phone's keyboard away
    await amend((now) => {
      const ids = padOf(now).rounds.map(({ id }) => id);
      if (!correcting && ids.includes(draft.id)) return now; // pressed twice
      const after = draft.after === null || ids.includes(draft.after) ? draft.after : ids.at(-1);
      const round = { id: draft.id, was: draft.was, now: entry, after };
      return withEdits(data, now, [{ round }]);
    });
    leave(false);
    scrollTo(0, 0);
  };

  return (
    <form class="panel stack entry" ref={form} onSubmit={save} aria-labelledby="entry-title">
      <div class="entry-rows" data-columns={columns.length}>
        <div class="entry-row entry-head">
          <h2 id="entry-title">
            {correcting
              ? say("Correct round {number}", { number })
              : say("Round {number}", { number })}
          </h2>
          {columns.map((key) => (
            <span key={key} aria-hidden="true">
              {LABELS[key]()}
            </span>
          ))}
        </div>
        {setup.seats.map(({ id }, seat) => {
          const name = names[seat] ?? "";
          const points = pointsOf(rules, entry, id);
          const total = sums.totals[seat] ?? null;
          const before = (total ?? 0) - (correcting?.scores[seat]?.points ?? 0);
          const fault =
            problem || countIn(typed[id]) ? faultIn(typed[id], rules, named(name)) : null;
          return (
            <div class="entry-row" key={id} data-deck={data.decks[seat]}>
              <div class="who">
                <Badge deck={data.decks[seat]} />
                <b>
                  <bdi>{name}</bdi>
                </b>
                <output
                  aria-label={say("{name}: {label}", { name, label: say("Total") })}
                  aria-live="off"
                >
                  {figure(before)}
                  {points !== null && (
                    <small>
                      <span class={points < 0 ? "loss" : "gain"}>
                        {" "}
                        {points ? signed(points) : `+${figure(0)}`}
                      </span>{" "}
                      = {figure(before + points)}
                    </small>
                  )}
                </output>
              </div>
              <button
                type="button"
                class="out"
                tabIndex={-1}
                aria-label={say("Out: {name}", { name })}
                aria-pressed={typed[id]?.blitz_left === "0"}
                onClick={() => markOut(id)}
              >
                {say("went out|Out")}
              </button>
              {columns.map((key) => (
                <input
                  key={key}
                  class="input"
                  name={`${id} ${key}`}
                  inputMode="numeric"
                  enterKeyHint="next"
                  autocomplete="off"
                  maxLength={2}
                  aria-label={say("{name}: {label}", { name, label: LABELS[key]() })}
                  aria-invalid={fault?.box === key}
                  value={typed[id]?.[key] ?? ""}
                  onFocus={(event) => event.currentTarget.select()}
                  onKeyDown={toNextBox}
                  {...keepingDigits((text) =>
                    edit({ typed: { ...typed, [id]: { ...typed[id], [key]: text } } }),
                  )}
                />
              ))}
            </div>
          );
        })}
      </div>
      {(rules.call === "manual" || false_call) && (
        <label class="field">
          {say("Did anyone call Blitz with cards left?")}
          <select
            class="input"
            value={false_call ?? ""}
            onChange={(event) => edit({ false_call: event.currentTarget.value || null })}
          >
            <option value="">{say("Nobody")}</option>
            {setup.seats.map(({ id }, seat) => (
              <option key={id} value={id}>
                {named(names[seat] ?? "")}
              </option>
            ))}
          </select>
        </label>
      )}
      <p class="problem" role="alert">
        {problem}
      </p>
      <p class="row entry-buttons">
        <button type="submit" class="button primary large">
          {correcting ? say("Save") : say("Add round {number}", { number })}
        </button>
        {correcting && <Button onClick={() => leave(false)}>{say("Cancel")}</Button>}
        {correcting && (
          <Button
            look="danger"
            onClick={() => setDeleted([draft.id], true).then(() => leave(true))}
          >
            {say("Delete")}
          </Button>
        )}
      </p>
      <p class="soft hint">
        {absent.length > 0 && Object.keys(entry.counts).length > 1
          ? say("Sitting out: {names}", { names: listed(absent.map(named)) })
          : say("Leave both boxes empty for someone who sat out.")}
      </p>
    </form>
  );
}

const tooMany = (most: number): string =>
  sayCount(
    "A scorepad holds {count} round. Start another.",
    "A scorepad holds {count} rounds. Start another.",
    most,
  );

/** Enter moves on to the next empty box, so that it never sends half a round as "sat out". */
function toNextBox(event: KeyboardEvent): void {
  const box = event.currentTarget as HTMLInputElement;
  const all = [...(box.form?.querySelectorAll("input") ?? [])];
  const place = all.indexOf(box);
  const earlier = all.slice(0, place).filter(({ name }) => !name.endsWith("piles"));
  const next = [...all.slice(place + 1), ...(box.value ? earlier : [])].find(({ value }) => !value);
  if (!isEnter(event) || !next) return;
  event.preventDefault();
  next.focus();
}
