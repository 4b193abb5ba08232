// Sending the copies' changes to the server, in order, and fetching what others have written.

import { ApiError, api } from "../../net/api";
import type { Change, StoredPad } from "../../net/generated/http";
import { introduce } from "../../net/introduce";
import {
  afresh,
  blankCopy,
  type Copy,
  heard,
  isFinished,
  isMine,
  MISSING,
  seconds,
  UNKNOWN_CALLER,
} from "../copy";
import { dropDrafts } from "./drafts";
import { alter, amend, keepDesk, readCopy, readShelf } from "./shelf";

/** How the last try went. */
export type Contact = "made" | "none";

const DAY_S = 24 * 3600;
const KEPT_S = 30 * DAY_S;
const DISCARDED_KEPT_S = 7 * DAY_S;

let turn: Promise<unknown> = Promise.resolve();

/** One at a time, so that answers come in order and a browser is given one name. */
function inTurn(work: () => Promise<void>): Promise<Contact> {
  const done = turn.then(work).then(
    (): Contact => "made",
    (error): Contact => {
      if (error instanceof ApiError) return "none";
      throw error;
    },
  );
  turn = done.catch(() => {});
  return done;
}

/** `thorough` also reads the pad whatever its version, and tries a refused change again. */
export const syncPad = (id: string, thorough: boolean): Promise<Contact> =>
  inTurn(() => sync(id, thorough));

/** Everything that is owed, and the games in progress on the person's other devices. */
export const syncAll = (): Promise<Contact> =>
  inTurn(async () => {
    const { copies, desk: before } = await readShelf();
    for (const copy of copies.filter(isOwed)) await sync(copy.id, true);
    const desk = whole(await api("GET /api/scorepads"));
    // Someone who has erased themselves leaves no names behind here either.
    const left = Boolean(before?.me) && before?.me?.id !== desk.me?.id;
    if (left) dropDrafts("new");
    for (const { id } of copies) await forgetIf(id, (copy) => (left && !desk.me) || isOld(copy));
    await keepDesk(desk);
    const open = (await readShelf()).copies.filter((copy) => isMine(copy) && !isFinished(copy));
    for (const id of new Set([...desk.pads, ...open.map((copy) => copy.id)])) await sync(id, left);
  });

export const isOwed = ({ discarded, queue, restoring }: Copy): boolean =>
  discarded ? discarded === "here" : queue.length > 0 || restoring;

const isOld = ({ used, discarded }: Copy): boolean =>
  seconds() - used > (discarded ? DISCARDED_KEPT_S : KEPT_S);

const forgetIf = (id: string, unwanted: (copy: Copy) => boolean) =>
  alter(id, (copy) => {
    if (!copy || isOwed(copy) || !unwanted(copy)) return copy;
    dropDrafts(id);
    return undefined;
  });

async function sync(id: string, thorough: boolean): Promise<void> {
  let sent = false;
  for (;;) {
    const copy = await readCopy(id);
    if (copy?.discarded) return copy.discarded === "here" ? discard(id) : undefined;
    const [first] = copy?.queue ?? [];
    if (copy && first && (!copy.refusal || (thorough && !sent))) {
      await send(copy, first);
      sent = true;
    } else if (sent || !(await fetchNews(id, copy, thorough))) return;
  }
}

async function send(copy: Copy, change: Change): Promise<void> {
  const post = () =>
    api("POST /api/scorepads/{game_id}/changes", { path: { game_id: copy.id }, body: change });
  let answer = await orRefusal(post());
  if (answer instanceof ApiError && answer.status === UNKNOWN_CALLER && !copy.stored) {
    answer = await orRefusal(introduce(copy.keeperName, { rename: false }).then(post));
  }
  const latest = answer instanceof ApiError ? await read(copy.id) : answer;
  await amend(copy.id, (now) => {
    if (now.queue[0]?.id !== change.id) return now; // another tab has dealt with it
    if (!(answer instanceof ApiError)) {
      return heard({ ...now, queue: now.queue.slice(1), refusal: null, restoring: false }, answer);
    }
    const refused = { ...now, refusal: { status: answer.status, why: answer.message } };
    if (!(latest instanceof ApiError)) return latest.mine ? heard(refused, latest) : refused;
    return answer.status === MISSING && now.restoring ? afresh(now) : refused;
  });
}

/** True if that has left something to send. */
async function fetchNews(id: string, copy: Copy | undefined, thorough: boolean): Promise<boolean> {
  if (copy && !copy.stored) return false;
  const known = copy?.stored?.version;
  if (known && !thorough && !copy.restoring && copy.refusal?.status !== MISSING) {
    const path = { game_id: id };
    const answer = await orRefusal(api("GET /api/scorepads/{game_id}/version", { path }));
    if (!(answer instanceof ApiError) && answer.version === known) return false;
  }
  const latest = await read(id);
  let owing = false;
  await alter(id, (now) => {
    if (now?.stored?.version !== known || now?.discarded) return now; // another tab was quicker
    const after = withNews(id, now, latest);
    owing = Boolean(after?.queue.length && !after.refusal);
    return after;
  });
  return owing;
}

function withNews(id: string, copy: Copy | undefined, latest: StoredPad | ApiError) {
  if (!(latest instanceof ApiError)) {
    return { ...heard(copy ?? blankCopy(id), latest), restoring: false };
  }
  if (!copy || latest.status !== MISSING) return copy;
  return copy.restoring
    ? afresh(copy)
    : { ...copy, refusal: { status: MISSING, why: latest.message } };
}

/** It is read first, so that undoing brings back what other devices wrote too. */
async function discard(id: string): Promise<void> {
  const latest = await read(id);
  if (!(latest instanceof ApiError) && latest.mine) {
    await amend(id, (copy) => heard(copy, latest));
    await api("DELETE /api/scorepads/{game_id}", { path: { game_id: id } });
  }
  await amend(id, (copy) => (copy.discarded ? { ...copy, discarded: "everywhere" } : copy));
}

const read = (id: string) =>
  orRefusal(api("GET /api/scorepads/{game_id}", { path: { game_id: id } }));

/** A refusal is an answer. What may go better later is thrown. */
async function orRefusal<Answer>(asked: Promise<Answer>): Promise<Answer | ApiError> {
  try {
    return whole(await asked);
  } catch (error) {
    const status = error instanceof ApiError ? error.status : 0;
    if (status < 400 || status >= 500 || status === 408 || status === 429) throw error;
    return error as ApiError;
  }
}

/** A campsite's sign-in page answers everything with 200. */
function whole<Answer>(answer: Answer): Answer {
  if (answer === undefined) throw new ApiError(0, "");
  return answer;
}
