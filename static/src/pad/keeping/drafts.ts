// What has been typed but not yet entered. localStorage writes at once, so no key is ever lost.

import { readStored, store, storedKeys } from "../../device/storage";
import { SHELF_NAME } from "./shelf";

const keyOf = (name: string) => `${SHELF_NAME} ${name}`;

export const readDraft = <Draft>(name: string): Draft | null =>
  JSON.parse(readStored(keyOf(name)) ?? "null");

export function keepDraft(name: string, draft: unknown): void {
  store(keyOf(name), draft === null ? null : JSON.stringify(draft));
}

/** A pad's drafts have names that begin with its id. */
export function dropDrafts(prefix: string): void {
  for (const key of storedKeys()) {
    if (key.startsWith(keyOf(prefix))) store(key, null);
  }
}
