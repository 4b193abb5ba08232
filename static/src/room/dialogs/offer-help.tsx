// Helping from afar, on the host's side. The other side is offer-prompts.ts.

import type { Offer } from "../../net/generated/sockets";
import type { SeatedPlayer } from "../../net/messages";
import { Button } from "../../ui/controls";
import { named, say } from "../../words/say";
import { languages } from "../parts/language-switch";
import { settingFor } from "../parts/offer-prompts";
import { useRoom } from "../state/room";
import { labelled } from "../words";

type Help = Pick<Offer, "kind" | "language">;

export function OfferHelp({ player }: { player: SeatedPlayer }) {
  const room = useRoom();
  const { state, send } = room;
  const codes = Object.keys(languages());
  const settings = (["large_print", "hints"] as const)
    .filter((kind) => settingFor(room, kind))
    .filter((kind) => kind !== "hints" || (state.rules.hints === "allowed" && !player.hints));
  const rows: Help[][] = [
    settings.map((kind) => ({ kind, language: null })),
    codes.length > 1 ? codes.map((language) => ({ kind: "language", language })) : [],
  ];
  if (!rows.flat().length) return null;

  const title = ({ kind, language }: Help) =>
    language ? named(languages()[language] ?? language) : (settingFor(room, kind)?.[1] ?? "");
  const answer = ({ accepted }: Offer) => {
    if (accepted !== null) return accepted ? say("Accepted") : say("Declined");
    return player.present ? say("Waiting for an answer") : say("Waiting until they are back");
  };
  return (
    <fieldset class="stack offer-help">
      <legend class="legend">{say("Offer {name} help", { name: named(player.name) })}</legend>
      <p class="soft">{say("They are asked on their own screen, and accept with one tap.")}</p>
      {rows.map((row, number) => (
        <div key={number} class="level-buttons">
          {row.map((help) => (
            <Button
              key={title(help)}
              look="small"
              onClick={() => send("offer", { player: player.id, ...help })}
            >
              {title(help)}
            </Button>
          ))}
        </div>
      ))}
      <div role="status">
        {state.you.offers
          .filter((offer) => offer.player === player.id)
          .map((offer) => (
            <p key={offer.id}>{labelled(title(offer), answer(offer))}</p>
          ))}
      </div>
    </fieldset>
  );
}
