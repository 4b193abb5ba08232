// Signing this browser in, by a key, a passkey or a link. Opening a link changes nothing by itself.

import type { SignInPreview } from "../net/generated/http";
import { checkCookieWasKept } from "../net/introduce";
import { sitePath } from "../net/site";
import { settlePads, welcomeAnother } from "../people/belongings";
import { offerPasskey, passkeyProof } from "../people/passkeys";
import { type Proof, proofIn } from "../people/proofs";
import { ask, atStake, wantsJoin } from "../people/question";
import { onSubmit, part } from "../ui/page";
import "../people/people.css";

const keyForm = part<HTMLFormElement>("#key");
const choiceForm = part<HTMLFormElement>("#choice");
const box = part<HTMLInputElement>('[name="password"]', keyForm);
const cameFrom = pageOfThisSite(new URLSearchParams(location.search).get("next"));
const showTyping = part<HTMLInputElement>('[type="checkbox"]', keyForm);
const linked = location.hash ? proofIn(location.href) : undefined;
let asked: [Proof, SignInPreview, padsAreSent: boolean] | undefined;

function pageOfThisSite(path: string | null): string | undefined {
  return path?.startsWith(sitePath("/")) ? location.origin + path : undefined;
}

function show(step: "checking" | "asking" | "choosing"): void {
  for (const each of document.querySelectorAll<HTMLElement>("[data-step]")) {
    each.hidden = each.dataset.step !== step;
  }
}

async function finish(proof: Proof, { caller }: SignInPreview): Promise<string> {
  await proof.use({ join: wantsJoin(choiceForm), caller: caller?.id ?? "" });
  await checkCookieWasKept();
  await welcomeAnother();
  return cameFrom ?? sitePath("/history");
}

/** Anyone can send someone a link, so one is always confirmed. */
async function begin(proof: Proof, byLink = false): Promise<string | undefined> {
  let preview = await proof.preview();
  let padsAreSent = true;
  if (preview.caller && preview.caller.id !== preview.owner.id) {
    padsAreSent = await settlePads(); // while they are still that person's to send
    preview = await proof.preview();
  }
  if (!byLink && padsAreSent && !atStake(preview)) return finish(proof, preview);
  asked = [proof, preview, padsAreSent];
  ask(choiceForm, preview, padsAreSent);
  show("choosing");
  choiceForm.focus();
  return undefined;
}

/** They may have been to another tab, to make a key for the player whom they are leaving. */
async function updateQuestion(): Promise<void> {
  if (!asked) return;
  const [proof, { caller }, padsAreSent] = asked;
  const preview = await proof.preview();
  if (preview.caller?.id === caller?.id) ask(choiceForm, preview, padsAreSent);
}

/** A key from the home page's box may be one character out, so it is there to be corrected. */
function offerAnotherTry({ key }: Proof, error: Error): void {
  part(".problem", keyForm).textContent = error.message;
  box.value = key ?? "";
  if (key && !showTyping.checked) showTyping.click();
  show("asking");
}

choiceForm.reset(); // a browser may bring back the choice from before a reload
onSubmit(choiceForm, async () => asked && finish(asked[0], asked[1]));
onSubmit(keyForm, () => begin(proofIn(box.value), Boolean(linked?.key)));
offerPasskey("#passkey", async () => begin(await passkeyProof()));
showTyping.addEventListener("change", () => {
  box.type = showTyping.checked ? "text" : "password";
});
document.addEventListener("visibilitychange", () => {
  if (!document.hidden) updateQuestion().catch(() => {}); // the question stands as it was
});
for (const link of document.querySelectorAll<HTMLAnchorElement>("[data-back]")) {
  link.href = cameFrom ?? link.href;
}

show(linked ? "checking" : "asking");
if (linked) begin(linked, true).catch((error: Error) => offerAnotherTry(linked, error));

// A second link pasted into the same tab differs only after the #.
addEventListener("hashchange", () => location.reload());
