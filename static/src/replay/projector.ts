// Runs a playback against the screen's clock: play, pause, speed and slow motion.
import type { Miss, PhotoFinish } from "../net/generated/http";
import type { Playback } from "./playback";

export const RUN_UP_MS = 500;
const RUN_OFF_MS = 260; // for the winning card to land
/** A miss is shown from this long before it, and played until this long after. */
const AROUND_MISS_MS = 1000;
const SLOW_MOTION = 0.2;
/** A hidden tab gets no frames. It carries on from where it was, rather than leaping ahead. */
const LONGEST_FRAME_MS = 250;

export class Projector {
  speed = 1;
  playing = false;
  /** The photo finish on show, until any control is used. */
  race: PhotoFinish | null = null;
  /** The miss on show, likewise. */
  miss: Miss | null = null;
  private frame = 0;
  private lastFrameAt = 0;

  constructor(
    private readonly playback: Playback,
    private readonly table: HTMLElement,
    private readonly changed: () => void,
  ) {}

  toggle(): void {
    if (this.playing) {
      this.run(false);
      return;
    }
    // A miss can be shown at the round's very last millisecond, with its step still to come.
    if (this.miss && this.playback.made > this.miss.step && this.playback.time >= this.stopAt) {
      this.miss = null;
    }
    if (this.race && this.playback.time >= this.stopAt) this.race = null;
    if (this.playback.ended && !this.race) this.playback.seek(0);
    this.run(true);
  }

  seek(time: number): void {
    this.race = this.miss = null;
    this.playback.seek(time);
    this.run(this.playing && !this.playback.ended);
  }

  step(direction: 1 | -1): void {
    this.race = this.miss = null;
    if (direction > 0) this.playback.stepForward();
    else this.playback.stepBack();
    this.run(false);
  }

  showRace(race: PhotoFinish): void {
    [this.race, this.miss] = [race, null];
    this.playback.sitAt(null);
    this.playback.seek(race.at - RUN_UP_MS);
    this.run(true);
  }

  /** Paused, and as that seat saw it. Playing on shows what became of the card. */
  showMiss(miss: Miss, seat: number): void {
    [this.race, this.miss] = [null, miss];
    this.playback.sitAt(seat);
    this.playback.seekBefore(miss.step, AROUND_MISS_MS);
    this.run(false);
  }

  private get stopAt(): number {
    const { race, miss } = this;
    if (miss) return Math.min(miss.at + AROUND_MISS_MS, this.playback.length);
    return race ? race.at + Math.max(race.margin_ms, RUN_OFF_MS) : this.playback.length;
  }

  private run(playing: boolean): void {
    this.playing = playing;
    cancelAnimationFrame(this.frame);
    this.lastFrameAt = performance.now();
    if (playing) this.frame = requestAnimationFrame(() => this.advance());
    this.paceFlights();
    this.changed();
  }

  private advance(): void {
    const passed = Math.min(performance.now() - this.lastFrameAt, LONGEST_FRAME_MS);
    this.playback.playTo(Math.min(this.playback.time + passed * this.rate, this.stopAt));
    this.run(this.playback.time < this.stopAt);
  }

  private get rate(): number {
    return this.race ? SLOW_MOTION : this.speed;
  }

  /** The table knows nothing of speed, so its cards are slowed or hurried from here. */
  private paceFlights(): void {
    const rate = this.playing ? this.rate : 1;
    for (const flight of this.table.getAnimations({ subtree: true })) {
      if (flight.playbackRate !== rate) flight.playbackRate = rate;
    }
  }
}
