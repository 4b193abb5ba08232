// Drawing that can wait a frame, so that a dropped card gets one to itself.

/** A hidden page has no frames. */
const LONGEST_MS = 100;

export class Backlog {
  private jobs: (() => void)[] | null = null;

  /** Jobs are kept out of the next frame, and run at the start of the one after. */
  hold(): void {
    this.jobs ??= [];
    const { jobs } = this;
    const release = () => this.jobs === jobs && this.release();
    // Not a timer, which Chromium may put off for several frames after a touch.
    requestAnimationFrame(() => requestAnimationFrame(release));
    setTimeout(release, LONGEST_MS);
  }

  run(job: () => void): void {
    if (this.jobs) this.jobs.push(job);
    else job();
  }

  release(): void {
    const { jobs } = this;
    this.jobs = null;
    for (const job of jobs ?? []) job();
  }
}
