// Dutch Blitz, as the screens know it.
import type { GameUi } from "../games/game";
import type { Feed } from "../net/feed";
import { back } from "./art/backs";
import { mountLesson } from "./lesson/lesson";
import { Table } from "./table";
import type { BlitzTable } from "./types";
import { ENDING_MS } from "./view/moments";
import "./styles/table.css";
import "./styles/seats.css";
import "./styles/cards.css";
import "./styles/lesson.css";

const blitz: GameUi = {
  mountTable(host, feed, mode) {
    const table = new Table(host, feed as Feed<BlitzTable>, mode);
    return () => table.close();
  },
  deckBack: back,
  mountLesson,
  endingMs: ENDING_MS,
};

export default blitz;
