let query: MediaQueryList | undefined;

/** Whether this person has asked their system for less motion. */
export function wantsStillness(): boolean {
  query ??= matchMedia("(prefers-reduced-motion: reduce)");
  return query.matches;
}
