// The gloves at one table, which show the cards that people are carrying: asks the room for the
// others', and tells it of one's own. On the wire they are called hands.
// See "Carried cards" in docs/develop/protocol.md.

import type { HandsChannel } from "../../../net/feed";
import type { CarriedCards as Heard } from "../../../net/messages";
import { loadStyles } from "../../../ui/later";
// Or the bundler would cut what the two share out of the table's download, which then packs worse.
import "../table";
import type { BlitzEvent } from "../types";
import sheet from "./gloves.css?later";
import { GloveLayer } from "./layer";
import { OwnGlove } from "./own-glove";
import type { Scene } from "./scene";

/** The room owes a line 16 messages at most. Asking again halfway keeps them coming. */
const AT_FIRST = 16;
const THEN = 8;

export const styled = () => loadStyles(sheet);

export class Gloves {
  private readonly own: OwnGlove;
  private readonly stopListening: () => void;
  private layer: GloveLayer;
  private heard = 0;

  constructor(
    private readonly channel: HandsChannel,
    private scene: Scene,
  ) {
    this.layer = new GloveLayer(scene);
    this.own = new OwnGlove(channel, scene);
    this.stopListening = channel.listen((hands) => this.hear(hands));
    this.ask();
  }

  follow(scene: Scene): void {
    const before = this.scene;
    this.scene = scene;
    if (scene.board !== before.board) {
      this.layer.close();
      this.layer = new GloveLayer(scene);
    }
    this.layer.follow(scene);
    this.own.follow(scene);
    // Any state may be the first of a new connection, which is owed nothing yet.
    if (scene.state !== before.state && scene.live) this.ask();
  }

  takeEvent(event: BlitzEvent): void {
    if (event.type === "photo_finish") this.layer.lose(event.loser, event.card);
    else if (event.do === "play") this.layer.play(event.seat, event.card);
  }

  close(): void {
    this.stopListening();
    this.own.close();
    this.layer.close();
    this.channel.ask(0);
  }

  private ask(): void {
    this.heard = 0;
    this.channel.ask(AT_FIRST);
  }

  private hear({ hands, rest_ms }: Heard): void {
    // A hidden page lets them run out. It gets a state when it shows again.
    if (++this.heard % THEN === 0 && !document.hidden) this.channel.ask(THEN);
    if (rest_ms) this.own.rest(rest_ms);
    for (const hand of hands) this.layer.show(hand);
  }
}
