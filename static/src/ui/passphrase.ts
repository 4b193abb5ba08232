// Asking for the site's passphrase, on a page that includes parts/passphrase.html.

import { ApiError, api } from "../net/api";
import "./styles/passphrase.css";

/** Runs `create`, and again after asking if it is refused. Giving up throws that refusal. */
export async function withPassphrase<Made>(create: () => Promise<Made>): Promise<Made> {
  try {
    return await create();
  } catch (error) {
    const dialog = document.querySelector<HTMLDialogElement>("#passphrase");
    const needed = dialog && error instanceof ApiError && error.status === 403;
    if (needed && (await ask(dialog))) return create();
    throw error;
  }
}

function ask(dialog: HTMLDialogElement): Promise<boolean> {
  const form = dialog.querySelector("form") as HTMLFormElement;
  const box = form.querySelector("input") as HTMLInputElement;
  const problem = form.querySelector(".problem") as HTMLElement;
  const [go, cancel] = form.querySelectorAll("button");
  if (!go || !cancel) throw new Error("the passphrase form lacks its buttons");
  cancel.onclick = () => dialog.close();
  form.onsubmit = async (event) => {
    event.preventDefault();
    go.disabled = true;
    problem.textContent = "";
    try {
      await api("POST /api/passphrase", { body: { passphrase: box.value } });
      dialog.close("given");
    } catch (error) {
      problem.textContent = (error as Error).message;
      box.select();
    }
    go.disabled = false;
  };
  dialog.returnValue = problem.textContent = "";
  dialog.showModal();
  return new Promise((answer) => {
    dialog.onclose = () => answer(dialog.returnValue === "given");
  });
}
