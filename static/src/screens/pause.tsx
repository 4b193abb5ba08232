import { useEffect, useState } from "preact/hooks";
import { Button } from "./controls";
import { Footer } from "./footer";
import { JoinButtons } from "./joining";
import { Prompts } from "./prompts";
import { nameOf, useRoom } from "./room";
import { SeatList, Watchers } from "./seats";
import { Talk } from "./talk";

const SETTLE_MS = 800;

export function PauseHead() {
  const { state } = useRoom();
  const who = state.paused_by === state.you.id ? "You" : nameOf(state, state.paused_by);
  return (
    <div class="result-head">
      <h1>Paused</h1>
      <p class="soft">
        {state.paused_by && who ? `${who} paused the game.` : "The game paused itself."} Every card
        is where it was.
      </p>
    </div>
  );
}

export function Pause() {
  const { state, me, isHost, send } = useRoom();
  // Resume appears under a thumb that may still be flipping cards.
  const [settled, setSettled] = useState(state.paused_by === state.you.id);
  useEffect(() => {
    const timer = setTimeout(() => setSettled(true), SETTLE_MS);
    return () => clearTimeout(timer);
  }, []);
  const mayResume = me !== null || isHost;
  return (
    <div class="screen">
      <div class="screen-scroll">
        <div class="screen-columns">
          <PauseHead />
          <Prompts />
          <div class="screen-column">
            <section class="panel stack" aria-labelledby="players-heading">
              <h2 id="players-heading">Players</h2>
              <SeatList />
              <Watchers />
            </section>
          </div>
          <div class="screen-column">
            <Talk />
          </div>
        </div>
      </div>
      <Footer status={mayResume ? "Any player can carry on" : "Waiting for a player to carry on"}>
        {mayResume ? (
          <Button
            look="primary large"
            icon="play"
            disabled={!settled}
            onClick={() => send("resume", {})}
          >
            Resume
          </Button>
        ) : (
          <JoinButtons />
        )}
      </Footer>
    </div>
  );
}
