// The home page's "Play now": fill a new room with bots that fit its host, and deal.

import { api } from "../../net/api";
import type { FittingBot } from "../../net/generated/http";
import type { Room } from "../state/room";

const PATIENCE_MS = 3000;
const FALLBACK_BOTS = 2;

export async function playNow({ state, about, may, send }: Room): Promise<void> {
  history.replaceState(null, "", location.pathname);
  if (!may("add_bot") || state.phase !== "lobby" || state.seats.length !== 1) return;
  for (const [index, { level, handicap }] of (await fittingBots(about)).entries()) {
    await send("add_bot", { level });
    if (Object.keys(handicap).length) await send("set_handicap", { seat: index + 1, handicap });
  }
  await send("start", {});
}

/** If the results cannot be read, the gentlest level is better than no game. */
async function fittingBots({ name, bot_levels, decks }: Room["about"]): Promise<FittingBot[]> {
  try {
    const asked = { path: { game: name }, timeoutMs: PATIENCE_MS };
    return (await api("GET /api/players/me/ladders/{game}", asked)).bots;
  } catch {
    const length = Math.min(FALLBACK_BOTS, decks.length - 1);
    return Array.from({ length }, () => ({ level: bot_levels[0] ?? "", handicap: {} }));
  }
}
