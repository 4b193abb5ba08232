// The scoresheet's buttons that share and save the picture.
import { canSharePictures, saveFile, sharePicture } from "../../device/share-picture";
import { part } from "../../ui/page";
import { pictureOf } from "./load";

export function offerPicture(sheet: HTMLElement): void {
  // Kept, since a browser may refuse to share long after the press. The next press is then at once.
  let picture: File | undefined;

  function offer(selector: string, use: (picture: File) => Promise<void> | void): void {
    const button = sheet.querySelector<HTMLButtonElement>(selector);
    if (!button) return;
    const problem = part("[data-picture-problem]", sheet);
    let busy = false;
    button.hidden = false;
    button.addEventListener("click", async () => {
      if (busy) return;
      busy = true;
      problem.textContent = "";
      try {
        picture ??= await pictureOf(sheet.dataset.id ?? "");
        await use(picture);
      } catch (error) {
        problem.textContent = (error as Error).message;
      }
      busy = false;
    });
  }

  if (canSharePictures()) offer("[data-share-picture]", sharePicture);
  offer("[data-save-picture]", saveFile);
}
