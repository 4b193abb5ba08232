// Duel Poker, as the screens know it.
import { h, render } from "preact";
import { back } from "../art/backs";
import type { GameUi } from "../games/game";
import type { Feed } from "../net/feed";
import { Session } from "./session";
import type { DuelView } from "./types";
import { Table } from "./view/table";
import "./styles/table.css";
import "./styles/cards.css";
import "./styles/board.css";
import "./styles/felt.css";

const duel: GameUi = {
  mountTable(host, feed, mode) {
    const session = new Session(feed as Feed<DuelView>, mode, (scene, actions) =>
      render(scene && h(Table, { scene, actions }), host),
    );
    return () => {
      session.close();
      render(null, host);
    };
  },
  deckBack: back,
  // Just longer than the server waits before the next deal, so that no scores come between duels.
  endingMs: 8000,
};

export default duel;
