// After someone's first finished game: one quiet card that offers a recovery key.

import { useEffect, useState } from "preact/hooks";
import { api } from "../net/api";
import { sitePath } from "../net/site";
import { say } from "../words/say";

/** The server says yes only once, and a card that is drawn afresh must not vanish for that. */
const dueAfter = new Map<string, Promise<boolean>>();

const askIfDue = () =>
  api("POST /api/players/me/recovery/offer").then(
    ({ due }) => due,
    () => false,
  );

/** Show it only once `game` is stored. */
export function KeyOffer({ game }: { game: string }) {
  const [due, setDue] = useState(false);
  useEffect(() => {
    if (!dueAfter.has(game)) dueAfter.set(game, askIfDue());
    void dueAfter.get(game)?.then(setDue);
  }, [game]);
  if (!due) return null;

  const close = () => {
    dueAfter.set(game, Promise.resolve(false));
    setDue(false);
  };
  return (
    <section class="panel stack key-offer">
      <p>{say("This game is saved. A recovery key lets you keep it if you lose this device.")}</p>
      <p class="row">
        {/* In a new tab, so that they stay at the table. */}
        <a class="button small" href={sitePath("/me#way-back")} target="_blank" rel="noopener">
          {say("Get a recovery key")}
        </a>
        <button type="button" class="button small quiet" onClick={close}>
          {say("Not now")}
        </button>
      </p>
    </section>
  );
}
