// The reader's choice of language. The server answers in it, and so does the service worker.
import { sitePath } from "../net/site";
import { noteLanguage } from "./noted";

const COOKIE_AGE_S = 400 * 24 * 3600;

/** Read at once, since a browser's translator rewrites it. */
export const PAGE_LANGUAGE = globalThis.document?.documentElement.lang ?? "en";

/** Each language has its own scripts, so the page is loaded again. */
export async function chooseLanguage(code: string): Promise<void> {
  const cookie = `language=${code}`;
  // biome-ignore lint/suspicious/noDocumentCookie: Safari 15 and plain http have no cookieStore
  document.cookie = `${cookie}; path=${sitePath("/")}; max-age=${COOKIE_AGE_S}; samesite=lax`;
  const address = new URL(location.href);
  if (document.cookie.split("; ").includes(cookie)) address.searchParams.delete("language");
  else address.searchParams.set("language", code);
  await noteLanguage(sitePath("/"), code);
  history.replaceState(history.state, "", address);
  location.reload();
}

/** A link to share, whose preview in a chat is in the sharer's language. The page is its reader's. */
export function toShare(url: string): string {
  if (PAGE_LANGUAGE.startsWith("en")) return url;
  const address = new URL(url);
  address.searchParams.set("preview", PAGE_LANGUAGE);
  return address.href;
}
