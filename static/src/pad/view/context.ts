// What every part of the scorepad's page can reach.

import { createContext } from "preact";
import { useContext, useState } from "preact/hooks";
import type { BlitzRules } from "../../net/generated/blitz";
import type { PadPageData } from "../../net/generated/http";
import { type Copy, type Edit, edited, keeperOf, type Pad, padOf } from "../copy";
import { keepDraft, readDraft } from "../keeping/drafts";
import type { Shelf } from "../keeping/shelf";
import type { Contact } from "../keeping/sync";
import { addUp, rulesOf, type Sums } from "../sums";
import { namesOf } from "../words";

export interface Page extends Shelf {
  data: PadPageData;
  query: URLSearchParams;
  /** Null until the first try has ended. */
  contact: Contact | null;
  go(address: string, how?: "replace"): void;
  /** Resolves once it is on the device and on the screen. Rejects, having said so, if it is not. */
  change(id: string, change: (copy: Copy | undefined) => Copy | undefined): Promise<void>;
}

export const PageContext = createContext<Page | null>(null);
export const usePage = (): Page => useContext(PageContext) as Page;

/** A pad with its sums done. */
export interface Game extends Pad {
  copy: Copy;
  rules: BlitzRules;
  sums: Sums;
  names: string[];
}

export function gameOf(data: PadPageData, copy: Copy): Game {
  const pad = padOf(copy);
  const rules = rulesOf(data, pad.setup);
  const names = namesOf(pad.setup, keeperOf(copy));
  return { ...pad, copy, rules, sums: addUp(pad, rules), names };
}

export function withEdits(data: PadPageData, copy: Copy, edits: Edit[]): Copy {
  const after = edits.reduce(edited, copy);
  return { ...after, finished: gameOf(data, after).sums.finished };
}

export function useWriter({ copy, setup, rounds }: Game) {
  const { change, data } = usePage();
  const amend = (how: (copy: Copy) => Copy) => change(copy.id, (now) => now && how(now));
  const write = (...edits: Edit[]) => amend((now) => withEdits(data, now, edits));
  return {
    amend,
    write,
    set: (fields: Partial<Pad["setup"]>) =>
      write({ setup: { was: setup, now: { ...setup, ...fields } } }),
    setDeleted: (ids: string[], deleted: boolean) =>
      write(
        ...rounds
          .filter(({ id }) => ids.includes(id))
          .map(({ id, entry }) => ({ round: { id, was: entry, now: { ...entry, deleted } } })),
      ),
  };
}

/** State that outlives a reload. Give the component a `key` that changes with `name`. */
export function useDraft<Draft>(name: string): [Draft | null, (draft: Draft | null) => void] {
  const [draft, setDraft] = useState(() => readDraft<Draft>(name));
  return [
    draft,
    (next) => {
      setDraft(next);
      keepDraft(name, next);
    },
  ];
}
