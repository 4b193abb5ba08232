// Dutch Blitz, as the screens know it.

import { back } from "../art/backs";
import type { GameUi } from "../games/game";
import { loadStyles } from "../later";
import { face } from "./art/faces";
import { hintsNote, usesHints } from "./play/hints";
import { SETTINGS, usesPlayingCards } from "./settings";
import lessonStyles from "./styles/lesson.css?later";
import { Table } from "./table";
import type { BlitzMessages } from "./types";
import { ENDING_MS } from "./view/moments";
import "./styles/table.css";
import "./styles/seats.css";
import "./styles/cards.css";

const blitz: GameUi<BlitzMessages> = {
  mountTable(host, feed, mode) {
    const table = new Table(host, feed, mode);
    return () => table.close();
  },
  deckBack: back,
  cardFace(card, { preset, rules }) {
    const playingCards = usesPlayingCards(preset);
    return face(card, "small", { playingCards, largePrint: false, building: rules.building });
  },
  mountLesson(host, done, game) {
    // Few people open the lesson, so it is fetched when one does.
    let wanted = true;
    let close: (() => void) | undefined;
    Promise.all([import("./lesson/lesson"), loadStyles(lessonStyles)]).then(
      ([{ mountLesson }]) => {
        if (wanted) close = mountLesson(host, done, game);
      },
      () => wanted && done(),
    );
    return () => {
      wanted = false;
      close?.();
    };
  },
  usesHints,
  settingNote: (state, key) => (key === "hints" ? hintsNote(state) : undefined),
  settings: SETTINGS,
  endingMs: ENDING_MS,
};

export default blitz;
