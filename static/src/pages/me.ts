// Renaming oneself, linking another device, and erasing oneself.
import { api } from "../net/api";
import { copy } from "../screens/clipboard";
import { onSubmit, part } from "../sheets/page";
import "../sheets/forms.css";

interface DeviceLink {
  url: string;
  reach: string;
  qr: string;
  expires_in_s: number;
}

function offerRename(form: HTMLFormElement): void {
  const box = part<HTMLInputElement>("input", form);
  const done = part(".done", form);
  onSubmit(form, async () => {
    done.textContent = "";
    const { name } = await api<{ name: string }>("PATCH", "/api/players/me", { name: box.value });
    box.value = name;
    done.textContent = `You are now ${name}.`;
    return undefined;
  });
}

function offerLink(form: HTMLFormElement): void {
  const shown = part(".device-link", form);
  const address = part<HTMLInputElement>('[name="url"]', form);
  const copyButton = part('[name="copy"]', form);
  let expiry: number | undefined;

  onSubmit(form, async () => {
    const link = await api<DeviceLink>("POST", "/api/players/me/links");
    const until = new Date(Date.now() + link.expires_in_s * 1000);
    address.value = link.url;
    part<HTMLImageElement>("img", form).src = link.qr;
    part("[data-until]", form).textContent =
      `until ${until.toLocaleTimeString(undefined, { timeStyle: "short" })}`;
    part("[data-reach]", form).hidden = link.reach !== "machine";
    part('[name="make"]', form).textContent = "Make a new link";
    copyButton.textContent = "Copy";
    shown.hidden = false;
    clearTimeout(expiry);
    expiry = setTimeout(() => {
      shown.hidden = true;
    }, link.expires_in_s * 1000);
    return undefined;
  });
  copyButton.addEventListener("click", async () => {
    copyButton.textContent = (await copy(address)) ? "Copied" : "Selected";
  });
}

const rename = document.querySelector<HTMLFormElement>("#rename");
if (rename) {
  offerRename(rename);
  offerLink(part("#link"));
  onSubmit(part("#erase"), async () => {
    await api("DELETE", "/api/players/me");
    return "/me";
  });
}
