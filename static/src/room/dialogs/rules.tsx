// Every option of the game, behind "House rules".

import { sitePath } from "../../net/site";
import { LinkOut } from "../../ui/controls";
import { say } from "../../words/say";
import { PresetLine } from "../lobby/house-rules";
import { useRoom } from "../state/room";
import { Dialog } from "./dialog";
import { OptionField } from "./option-field";

export function RulesDialog() {
  const { state, about, may, send } = useRoom();
  const { may_set } = state.you;
  return (
    <Dialog title={say("House rules")}>
      <PresetLine />
      {may("set_rules") && !may_set.includes("preset") && (
        <p class="soft">{say("Most rules are fixed until the next game.")}</p>
      )}
      {!may("set_rules") && state.phase === "lobby" && (
        <p class="soft">{say("The host chooses the rules.")}</p>
      )}
      <div>
        {about.options.map((option) => (
          <OptionField
            key={option.key}
            option={option}
            value={state.rules[option.key] ?? null}
            changed={option.key in state.house_rules}
            onChange={
              may_set.includes(option.key)
                ? (value) => send("set_rules", { rules: { [option.key]: value } })
                : undefined
            }
            onReset={() => send("set_rules", { usual: [option.key] })}
          />
        ))}
      </div>
      <LinkOut href={sitePath(`/rules#${about.name}`)} icon="book" look="">
        {say("How to play {game}", { game: about.title })}
      </LinkOut>
    </Dialog>
  );
}
