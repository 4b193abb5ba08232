// A game's bot levels, wherever one is chosen: for a new bot, for a stand-in, or in a bot's seat.

import type { About } from "../../net/generated/http";
import type { SeatState } from "../../net/messages";
import { Button } from "../../ui/controls";
import { Icon } from "../../ui/icons";
import { named, say } from "../../words/say";
import { useRoom } from "../state/room";

const levelsOf = ({ bot_levels, bot_level_titles }: About) =>
  bot_levels.map((level) => ({ level, title: bot_level_titles[level] ?? level }));

export function LevelButtons(props: {
  label?(title: string): string;
  onChoose(level: string): void;
}) {
  return (
    <div class="level-buttons">
      {levelsOf(useRoom().about).map(({ level, title }) => (
        <Button
          key={level}
          look="small"
          label={props.label?.(title)}
          onClick={() => props.onChoose(level)}
        >
          {title}
        </Button>
      ))}
    </div>
  );
}

/** The level of a seat's bot, which the host changes right there. */
export function BotTag({ seat, number }: { seat: SeatState; number: number }) {
  const { about, may, send } = useRoom();
  const bot = seat.bot ?? "";
  const titled = (level: string) => {
    const title = about.bot_titles[level] ?? "";
    return seat.players.length ? say("{bot} standing in", { bot: title }) : title;
  };
  const changeable = may("set_level", number);
  return (
    <span class="tag bot-tag">
      <Icon name="bot" />
      {titled(bot)}
      {changeable && <Icon name="down" />}
      {changeable && (
        <select
          aria-label={say("Level of {name}", { name: named(seat.name) })}
          value={bot}
          onChange={(event) =>
            send("set_level", { seat: number, level: event.currentTarget.value })
          }
        >
          {levelsOf(about).map(({ level, title }) => (
            <option key={level} value={level}>
              {title}
            </option>
          ))}
        </select>
      )}
    </span>
  );
}
