// The ways in: each can say what signing in would do, and then do it.

import { api } from "../net/api";
import type { SignInPreview } from "../net/generated/http";

export interface Choice {
  join: boolean;
  /** Whom the question named, so that nobody else is joined or left. */
  caller: string;
}

export interface Proof {
  /** A recovery key, as it was given. */
  key?: string;
  preview(): Promise<SignInPreview>;
  use(choice: Choice): Promise<unknown>;
}

const keyProof = (key: string): Proof => ({
  key,
  preview: () => api("POST /api/recovery/preview", { body: { key } }),
  use: (choice) => api("POST /api/recovery", { body: { key, ...choice } }),
});

const linkProof = (secret: string): Proof => ({
  preview: () => api("POST /api/links/preview", { body: { secret } }),
  use: (choice) => api("POST /api/links/use", { body: { secret, ...choice } }),
});

/** A key, or a link to either, which may have brought a message, a full stop or a tracker along. */
export function proofIn(text: string): Proof {
  const [, page, secret = ""] = /\/(link|sign-in)(?:\?[^#\s]*)?#([\w-]*)/.exec(text) ?? [];
  return page === "link" ? linkProof(secret) : keyProof((page ? secret : text).slice(0, 200));
}
