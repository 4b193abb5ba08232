// Becoming a player. Another tab may have done so since this page opened, or be doing so now.
import { readStored, store } from "../device/storage";
import { say } from "../words/say";
import { ApiError, api } from "./api";

const ATTEMPT = "blitz.attempt";

/** Shared by this browser's tabs, so that the server makes one player of requests that race. */
function attempt(): string {
  const bytes = crypto.getRandomValues(new Uint8Array(24));
  const fresh = Array.from(bytes, (byte) => byte.toString(16).padStart(2, "0")).join("");
  const secret = readStored(ATTEMPT) ?? fresh;
  store(ATTEMPT, secret);
  return secret;
}

/** Only the server can tell: a browser's own `cookieEnabled` misses many ways of blocking them. */
export async function checkCookieWasKept(): Promise<void> {
  const status = await api("GET /api/players/me").then(
    () => 200,
    (error: ApiError) => error.status,
  );
  if (status !== 401) return;
  throw new ApiError(
    status,
    say(
      "This browser is blocking cookies, and the game needs one to know you. Allow cookies for this site, and try again.",
    ),
  );
}

/**
 * The browser's player, who is made if there is none and never replaced.
 * Pass `rename: false` for a name that was not typed: a player who has one then keeps it.
 */
export async function introduce(name: string, { rename = true } = {}) {
  const body = { name, rename, attempt: attempt() };
  const player = await api("PUT /api/players/me", { body });
  await checkCookieWasKept();
  store(ATTEMPT, null);
  return player;
}
