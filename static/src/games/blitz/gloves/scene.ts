import type { Shown } from "../play/prediction";
import type { BlitzEvent, BlitzState, Card } from "../types";
import type { Board } from "../view/board";

/** The table as it has just been drawn. */
export interface Scene {
  board: Board;
  state: BlitzState;
  shown: Shown;
  /** Whether cards may be touched. */
  live: boolean;
  /** Whether a move made here still waits for its answer. */
  waiting: boolean;
  holds(card: Card): boolean;
}

/** Whatever draws over a table, and so is told of all that happens on it. */
export interface SceneFollower {
  follow(scene: Scene): void;
  /** Before the event is drawn. */
  takeEvent(event: BlitzEvent): void;
  close(): void;
}
