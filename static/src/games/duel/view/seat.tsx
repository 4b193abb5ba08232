// A player's plate: who they are, their chips, their clock, and what they last played or said.

import { badge, deckColour } from "../../../art/backs";
import { say } from "../../../words/say";
import { cardName, keeping } from "../card-words";
import { Beat, chipsShown, heldBy, type Scene } from "../scene";
import type { Side } from "../types";
import { chipCount } from "../words";
import { Art, Face } from "./card";
import { Clock } from "./clock";

export function Plate({ scene, side }: { scene: Scene; side: Side }) {
  const { table, state, me, now } = scene;
  const seat = scene.seat(side);
  const active = table.turn === side && state.phase === "playing";
  const remark = scene.remarks.find((each) => each.seat === side);
  const away = !seat.bot && seat.players.length > 0 && !seat.players.some((each) => each.present);
  const chips = chipsShown(scene, side);
  return (
    <div
      class="duel-plate"
      data-side={side}
      data-active={active || undefined}
      style={{ "--seat": deckColour(seat.deck) }}
    >
      {active && now && table.due !== null ? (
        <Clock scene={scene} due={table.due} now={now} />
      ) : (
        <Art draw={badge} deck={seat.deck} />
      )}
      <p class="duel-who">
        {remark ? (
          <span class="duel-remark" role="status">
            <span class="reaction-picture" data-reaction={remark.reaction} />
            {remark.text}
          </span>
        ) : (
          <bdi>{seat.name}</bdi>
        )}
        <small>
          {away && `${say("Away")} · `}
          <b key={chips}>{chipCount(chips)}</b>
        </small>
      </p>
      {side !== me && <Played scene={scene} side={side} />}
      {side === me && <HandName scene={scene} side={side} />}
    </div>
  );
}

function Played({ scene, side }: { scene: Scene; side: Side }) {
  const trail = scene.table.trails[side];
  if (!trail || scene.state.phase === "paused") return null;
  return (
    <p class="duel-played" data-zone="waste">
      <small>{trail.plays.length ? say("Played") : say("Passed")}</small>
      {trail.plays.map(({ card }) => (
        <span key={card} class="duel-card" role="img" aria-label={cardName(card)} data-card={card}>
          <Face card={card} />
        </span>
      ))}
    </p>
  );
}

function HandName({ scene, side }: { scene: Scene; side: Side }) {
  const { draft, beat, table } = scene;
  // In a duel the name lies with the cards, on the felt.
  if (!table.mine || !heldBy(scene, side) || beat >= Beat.Betting) return null;
  return (
    <p class="duel-hand-name">{draft?.plays.length ? keeping(draft.kept) : table.mine.name}</p>
  );
}
