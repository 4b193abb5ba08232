// One person's own settings, remembered by this browser where it allows.

const DEFAULTS = {
  sound: true,
  hints: false,
  largePrint: false,
  leftHanded: false,
  playingCards: false,
  hands: true,
  muteChat: false,
  lessonOffered: false,
};

export type Preferences = typeof DEFAULTS;

const KEY = "blitz-table";
const listeners = new Set<() => void>();

function stored(): Partial<Preferences> {
  try {
    return JSON.parse(localStorage.getItem(KEY) ?? "{}");
  } catch {
    return {};
  }
}

const current: Preferences = { ...DEFAULTS, ...stored() };
export const preferences: Readonly<Preferences> = current;

export function prefer(change: Partial<Preferences>): void {
  Object.assign(current, change);
  try {
    localStorage.setItem(KEY, JSON.stringify(current));
  } catch {
    // Private browsing: the choice lasts as long as the page.
  }
  for (const listener of listeners) listener();
}

export function onPreferences(listener: () => void): () => void {
  listeners.add(listener);
  return () => listeners.delete(listener);
}
