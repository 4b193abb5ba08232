// Handing the picture of a result to the device's share sheet, where it has one that takes files.
import { say } from "../words/say";

export const PICTURE_NAME = "blitz-table.png";

const asFile = (...parts: Blob[]) => new File(parts, PICTURE_NAME, { type: "image/png" });

export const canSharePictures = (): boolean => navigator.canShare?.({ files: [asFile()] }) ?? false;

/** Resolves to what went wrong, for a person; or to nothing, as when they change their mind. */
export async function sharePicture(address: string): Promise<string> {
  try {
    const answer = await fetch(address);
    if (!answer.ok) throw new Error(answer.statusText);
    await navigator.share({ files: [asFile(await answer.blob())] });
  } catch (error) {
    if ((error as Error).name !== "AbortError") {
      return say("The picture could not be shared. Try again, or save it.");
    }
  }
  return "";
}
