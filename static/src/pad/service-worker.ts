// Keeps the scorepad's page and files, and gives them out when the server cannot be reached.
// The server is always asked first, and no other page or answer is ever kept.

import { clientsClaim } from "workbox-core";
import { addRoute, matchPrecache, precache } from "workbox-precaching";
import { registerRoute } from "workbox-routing";
import { NetworkOnly } from "workbox-strategies";
import { notedLanguage } from "../words/noted";

interface InstallEvent {
  addRoutes?(rules: object[]): Promise<void>;
}

declare const self: {
  /** The server puts this in front of the script. */
  KEPT: { revision: string; languages: string[]; files: string[] };
  registration: ServiceWorkerRegistration;
  skipWaiting(): Promise<void>;
  addEventListener(type: "install", listener: (event: InstallEvent) => void): void;
};

const PAD_PATIENCE_S = 3;
/** Longer, since whoever opens the home page may well want a room. */
const HOME_PATIENCE_S = 8;

const home = new URL(self.registration.scope).pathname;
const pad = `${home}scorepad`;

const padIn = (language: string) => `${pad}?language=${language}`;

/** In the language that the address asks for, or else in that of the last page or choice. */
async function keptPad({ request }: { request: Request }): Promise<Response | undefined> {
  const wanted = [new URL(request.url).searchParams.get("language"), await notedLanguage(home)];
  return matchPrecache(
    padIn(wanted.find((code) => self.KEPT.languages.includes(code ?? "")) ?? "en"),
  );
}

const orThePad = (networkTimeoutSeconds: number) =>
  new NetworkOnly({
    networkTimeoutSeconds,
    plugins: [
      {
        async fetchDidSucceed({ response }) {
          if (response.status >= 502) throw new Error("The server is away");
          return response;
        },
        handlerDidError: keptPad,
      },
    ],
  });

precache([
  ...self.KEPT.languages.map((code) => ({ url: padIn(code), revision: self.KEPT.revision })),
  ...self.KEPT.files.map((name) => ({ url: `${home}static/${name}`, revision: null })),
]);
registerRoute(
  ({ request, url }) => request.mode === "navigate" && `${url.pathname}/`.startsWith(`${pad}/`),
  orThePad(PAD_PATIENCE_S),
);
registerRoute(
  ({ request, url }) => request.mode === "navigate" && url.pathname === home,
  orThePad(HOME_PATIENCE_S),
);
addRoute();

self.addEventListener("install", (event) => {
  void self.skipWaiting();
  // Where a browser can, it then opens a room without even waking this worker.
  const bypassed = ["r", "api"].map((section) => ({
    condition: { urlPattern: `${home}${section}/*` },
    source: "network",
  }));
  const files = { condition: { urlPattern: `${home}static/*` }, source: "cache" };
  event.addRoutes?.([...bypassed, files]).catch(() => {});
});
clientsClaim();
