// Local storage, where the browser allows it. Where it is blocked or full, nothing is kept.

function attempt<Result>(use: (storage: Storage) => Result): Result | null {
  try {
    return use(localStorage);
  } catch {
    return null;
  }
}

export const readStored = (key: string): string | null =>
  attempt((storage) => storage.getItem(key));

/** `null` removes it. */
export function store(key: string, value: string | null): void {
  attempt((storage) => (value === null ? storage.removeItem(key) : storage.setItem(key, value)));
}

export const storedKeys = (): string[] => attempt(Object.keys) ?? [];
