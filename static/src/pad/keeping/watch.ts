// When to sync: at once after a change or on waking, and steadily while the page is in sight.

import { isFinished } from "../copy";
import { readCopy, readShelf } from "./shelf";
import { type Contact, isOwed, syncAll, syncPad } from "./sync";

const LIVE_MS = 2000;
const SLOW_MS = 10_000;
/** Names, and who may write, can change without the pad's version doing so. */
const THOROUGH_MS = 60_000;

export class Watch {
  private padId: string | null = null;
  private timer: ReturnType<typeof setTimeout> | undefined;
  private busy = false;
  private again = false;
  private thoroughAt = -Infinity;
  private allSynced = false;

  constructor(private readonly onContact: (contact: Contact, padId: string | null) => void) {
    const wake = () => document.hidden || this.follow(this.padId);
    addEventListener("online", wake);
    addEventListener("offline", wake);
    document.addEventListener("visibilitychange", wake);
  }

  /** The pad that is on the screen, if any. */
  follow(padId: string | null): void {
    this.padId = padId;
    this.thoroughAt = -Infinity;
    this.allSynced = false;
    void this.now();
  }

  async now(): Promise<void> {
    this.again = this.busy;
    if (this.busy) return;
    clearTimeout(this.timer);
    this.busy = true;
    let wait: number | null = SLOW_MS;
    try {
      wait = await this.sync();
    } finally {
      this.busy = false;
      if (this.again) void this.now();
      else if (wait) this.timer = setTimeout(() => document.hidden || this.now(), wait);
    }
  }

  /** Says how long to wait before the next time, if there need be one. */
  private async sync(): Promise<number | null> {
    const { padId } = this;
    const thorough = performance.now() - this.thoroughAt > THOROUGH_MS;
    if (thorough) this.thoroughAt = performance.now();
    let contact = padId ? await syncPad(padId, thorough) : "made";
    if (padId) this.onContact(contact, padId);
    const waiting = (await readShelf()).copies.some((copy) => isOwed(copy) && !copy.refusal);
    if (contact === "made" && (waiting || !this.allSynced)) {
      this.allSynced = true;
      contact = await syncAll();
      this.onContact(contact, padId);
    }
    if (contact === "none") {
      this.thoroughAt = -Infinity;
      this.allSynced = false;
      return LIVE_MS;
    }
    if (!padId) return null;
    const copy = await readCopy(padId);
    return copy && (isFinished(copy) || copy.refusal) ? SLOW_MS : LIVE_MS;
  }
}
