// All of the gloves that the page has before the deal. The rest is fetched once there is a table.

import { preferences } from "../../../device/preferences";
import type { Feed } from "../../../net/feed";
import type { BlitzEvent, BlitzMessages } from "../types";
import type { Gloves } from "./gloves";
import type { Scene, SceneFollower } from "./scene";

export class GlovesOnDemand implements SceneFollower {
  private loaded: Gloves | null = null;
  private scene: Scene | null = null;
  private fetchedFor: number | undefined;

  constructor(private readonly feed: Feed<BlitzMessages>) {}

  follow(scene: Scene): void {
    const { feed } = this;
    const channel = feed.hands;
    if (!channel || !preferences.hands) {
      this.close();
      return;
    }
    this.scene = scene;
    if (this.loaded) this.loaded.follow(scene);
    else if (scene.live && this.fetchedFor !== scene.board.spec.round) {
      this.fetchedFor = scene.board.spec.round;
      // The game is whole without them, so a failed download just waits for the next round.
      import("./gloves")
        .then(async ({ Gloves, styled }) => {
          await styled();
          if (this.scene) this.loaded ??= new Gloves(channel, this.scene);
        })
        .catch(() => {});
    }
  }

  takeEvent(event: BlitzEvent): void {
    this.loaded?.takeEvent(event);
  }

  close(): void {
    this.loaded?.close();
    this.loaded = this.scene = null;
    this.fetchedFor = undefined;
  }
}
