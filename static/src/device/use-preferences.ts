import { useEffect, useReducer } from "preact/hooks";
import { onPreferences, type Preferences, preferences } from "./preferences";

export function usePreferences(): Readonly<Preferences> {
  const [, redraw] = useReducer<number, void>((count) => count + 1, 0);
  useEffect(() => onPreferences(redraw), []);
  return preferences;
}
