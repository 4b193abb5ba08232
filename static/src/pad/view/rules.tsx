import { useState } from "preact/hooks";
import type { Option } from "../../net/generated/http";
import { say } from "../../words/say";
import { type Editing, setupOf } from "../setup-draft";
import { usualRules } from "../sums";
import { keepingDigits } from "../typing";
import { usePage } from "./context";

const ALWAYS_SHOWN = ["target", "max_rounds"];
const SCORING = ["blitz_penalty", "out_bonus", "pile_bonus", "blitz_size"];

export function Rules({ draft, edit }: Editing) {
  const { data } = usePage();
  const usual = usualRules(data, draft.preset, setupOf(data, draft).seats.length);
  const field = (option: Option) => (
    <OptionBox
      key={option.key}
      option={option}
      value={draft.typed[option.key] ?? String(usual[option.key] ?? "")}
      onChange={(value) => edit({ typed: { ...draft.typed, [option.key]: value } })}
    />
  );
  const named = (keys: string[]) =>
    keys.flatMap((key) => data.options.filter((o) => o.key === key));
  const others = data.options.filter(({ key }) => ![...ALWAYS_SHOWN, ...SCORING].includes(key));
  const [open] = useState(Object.keys(draft.typed).some((key) => !ALWAYS_SHOWN.includes(key)));
  return (
    <>
      <label class="field">
        {say("Game")}
        <select
          class="input"
          value={draft.preset}
          onChange={(event) => edit({ preset: event.currentTarget.value })}
        >
          {data.presets.map(({ name, title }) => (
            <option key={name} value={name}>
              {title}
            </option>
          ))}
        </select>
      </label>
      <div class="options">{named(ALWAYS_SHOWN).map(field)}</div>
      <details open={open}>
        <summary>{say("House rules")}</summary>
        <div class="options">{[...named(SCORING), ...others].map(field)}</div>
      </details>
    </>
  );
}

function OptionBox(props: { option: Option; value: string; onChange(value: string): void }) {
  const { option, value, onChange } = props;
  const choices = choicesOf(option);
  return choices.length ? (
    <label class="field wide">
      {option.label}
      <select class="input" value={value} onChange={(event) => onChange(event.currentTarget.value)}>
        {choices.map(([choice, label]) => (
          <option key={choice} value={choice}>
            {label}
          </option>
        ))}
      </select>
    </label>
  ) : (
    <label class="field">
      {option.label}
      <input
        class="input"
        inputMode="numeric"
        autocomplete="off"
        placeholder={option.none_label ?? ""}
        value={value}
        {...keepingDigits(onChange)}
      />
    </label>
  );
}

function choicesOf({ choices, low, high, step }: Option): [string, string][] {
  if (step === 1) return Object.entries(choices);
  const values = Array.from({ length: (high - low) / step + 1 }, (_, n) => String(low + n * step));
  return values.map((value) => [value, value]);
}
