import { clock } from "../words/clock";
import { dated, say, sayCount } from "../words/say";

/** "Friday 25 December". The day is the same everywhere, so it is not moved to the reader's zone. */
export const dayTitle = (day: string): string =>
  dated(new Date(day), { weekday: "long", day: "numeric", month: "long", timeZone: "UTC" });

export const nextDealWords = (at: string): string =>
  say("The next deal comes at {time}.", { time: dated(new Date(at), { timeStyle: "short" }) });

/** As the server writes it in the line to share: a half goes to the even tenth. */
export function stopwatch(ms: number): string {
  const tenths = Math.round(ms / 100) - Number(ms % 200 === 50);
  return tenths < 600 ? say("{seconds} s", { seconds: tenths / 10 }) : clock(tenths * 100);
}

export const breakWords = (breaks: number): string =>
  sayCount("{count} break", "{count} breaks", breaks);
