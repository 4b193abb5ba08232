// The scores and the win on a big screen, where nobody presses anything.

import { wantsStillness } from "../../stillness";
import { NextDeal, RoundHead, Unsaved } from "../results";
import { RoomContext, useRoom } from "../room";
import { Standings } from "../standings";
import { TvLeague } from "../tv-league";
import { useAsPlayed } from "./as-played";
import { Awards } from "./awards";
import { useCount } from "./count";
import { MomentPlayer } from "./moment";
import { useCeremony, Win } from "./win";
import "./ending.css";
import "./tv.css";

const SHOWINGS = 3;

export function TvScores() {
  const { last_round } = useRoom().state;
  const [count] = useCount();
  const moment = last_round?.moment;
  return (
    <div class="tv-scores" data-moment={moment ? "" : undefined}>
      <RoundHead />
      <div class="panel">
        <Standings count={count} />
      </div>
      {moment && (
        <MomentPlayer moment={moment} showings={count.done && !wantsStillness() ? SHOWINGS : 0} />
      )}
      <div class="tv-next">
        <Unsaved />
        <p class="screen-status">
          <NextDeal />
        </p>
      </div>
    </div>
  );
}

export function TvFinish() {
  const [played, placings] = useAsPlayed();
  const ceremony = useCeremony();
  return (
    <div class="tv-finish" data-ceremony={ceremony || undefined}>
      <RoomContext.Provider value={played}>
        <Win ceremony={ceremony} />
        <Awards placings={placings} />
      </RoomContext.Provider>
      <div class="stack">
        <Unsaved />
        <TvLeague most={4} />
      </div>
    </div>
  );
}
