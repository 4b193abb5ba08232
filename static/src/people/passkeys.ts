// Making a passkey and using one. The library is fetched only when a button is pressed.

import type {
  PublicKeyCredentialCreationOptionsJSON as Creation,
  PublicKeyCredentialRequestOptionsJSON as Request,
} from "@simplewebauthn/browser";
import { api } from "../net/api";
import { onSubmit } from "../ui/page";
import { say } from "../words/say";
import type { Proof } from "./proofs";

/** Shows the form, if the site has passkeys and they can work in this browser at this address. */
export function offerPasskey(selector: string, submit: () => Promise<string | undefined>): void {
  const form = document.querySelector<HTMLFormElement>(selector);
  if (form?.dataset.origin !== location.origin || !("PublicKeyCredential" in window)) return;
  form.hidden = false;
  onSubmit(form, submit);
}

const library = () => import("./webauthn").catch(explain);

function explain(error: Error): never {
  throw new Error(
    error.name === "InvalidStateError"
      ? say("This device already has a passkey for you.")
      : say("The passkey was cancelled, or does not work in this browser."),
  );
}

export async function addPasskey(): Promise<void> {
  const [{ options }, { startRegistration }] = await Promise.all([
    api("POST /api/players/me/passkeys/options"),
    library(),
  ]);
  const optionsJSON = options as unknown as Creation;
  const credential = { ...(await startRegistration({ optionsJSON }).catch(explain)) };
  await api("POST /api/players/me/passkeys", { body: { credential } });
}

export async function passkeyProof(): Promise<Proof> {
  const [{ options }, { startAuthentication }] = await Promise.all([
    api("POST /api/passkeys/options"),
    library(),
  ]);
  const optionsJSON = options as unknown as Request;
  const credential = { ...(await startAuthentication({ optionsJSON }).catch(explain)) };
  return {
    preview: () => api("POST /api/passkeys/preview", { body: { credential } }),
    use: (choice) => api("POST /api/passkeys/use", { body: { credential, ...choice } }),
  };
}
