import { chooseLanguage, PAGE_LANGUAGE } from "../../words/choice";
import { say } from "../../words/say";
import { pageData } from "../state/room";

let names: Record<string, string> | undefined;

/** By code, what each language of this site calls itself. */
export function languages(): Record<string, string> {
  names ??= pageData().languages;
  return names;
}

export function LanguageSwitch() {
  const all = Object.entries(languages());
  if (all.length < 2) return null;
  return (
    <label class="language-switch">
      <span class="visually-hidden">{say("Language")}</span>
      <select translate={false} onChange={(event) => chooseLanguage(event.currentTarget.value)}>
        {all.map(([code, name]) => (
          <option key={code} value={code} lang={code} selected={code === PAGE_LANGUAGE}>
            {name}
          </option>
        ))}
      </select>
    </label>
  );
}
