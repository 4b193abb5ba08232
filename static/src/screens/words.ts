// Rules, results and lists, in a player's words.
import type { About, Option } from "../games/game";
import type { Rules, RuleValue, State } from "../net/protocol";

export const listed = (names: string[]): string => new Intl.ListFormat("en-GB").format(names);

export const capital = (word: string): string => word.charAt(0).toUpperCase() + word.slice(1);

/** With a real minus sign. */
export const figure = (value: number): string => String(value).replace("-", "−");

export const signed = (value: number): string => (value > 0 ? `+${value}` : figure(value));

export function valueWords(option: Option, value: RuleValue | undefined): string {
  if (value === null || value === undefined) return option.none_label ?? "None";
  if (option.kind === "switch") return value ? "On" : "Off";
  if (option.kind === "choice") return option.choices[String(value)] ?? String(value);
  return `${value} ${option.unit}`.trim();
}

/** "Points to win: 50", for each of the options that `values` sets. */
export function ruleWords(options: Option[], values: Rules): string[] {
  return options
    .filter((option) => option.key in values)
    .map((option) => {
      const unit = option.label.toLowerCase().includes(option.unit) ? "" : option.unit;
      return `${option.label}: ${valueWords({ ...option, unit }, values[option.key])}`;
    });
}

export const presetOf = (about: About, state: State) =>
  about.presets.find((preset) => preset.name === state.preset);

/** What the host changed between two states, if anything. */
export function rulesChange(about: About, before: State, after: State): string {
  if (before.preset !== after.preset) return `The rules are now ${presetOf(about, after)?.title}.`;
  const changed = about.options.filter(
    ({ key }) => before.house_rules[key] !== after.house_rules[key],
  );
  return changed.length ? `New house rule. ${ruleWords(changed, after.rules).join(". ")}.` : "";
}

/** How the last round ended. */
export function endingWords(about: About, state: State): string {
  const round = state.last_round;
  if (!round) return "";
  const name = state.seats[round.by ?? -1]?.name ?? "Someone";
  return (about.endings[round.ended] ?? "").split("{name}").join(name);
}

export function waitingWords(state: State): string {
  const names = state.seats
    .flatMap((seat) => seat.players)
    .filter((player) => state.waiting_for.includes(player.id))
    .map((player) => (player.id === state.you.id ? "you" : player.name));
  if (names.length > 4) names.splice(3, names.length, `${names.length - 3} more`);
  return names.length ? `Waiting for ${listed(names)}` : "";
}
