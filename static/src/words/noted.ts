// A service worker can read no cookie, so pages leave it a note of their language, in a cache.
// Where a browser has no caches it has no worker either.

const CACHE = "language";

export async function noteLanguage(home: string, code: string): Promise<void> {
  try {
    await (await caches.open(CACHE)).put(home + CACHE, new Response(code));
  } catch {
    // Plain http, or private browsing.
  }
}

export const notedLanguage = async (home: string): Promise<string | undefined> =>
  (await caches.match(home + CACHE, { cacheName: CACHE }))?.text();
