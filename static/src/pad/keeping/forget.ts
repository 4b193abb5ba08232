import { dropDrafts } from "./drafts";
import { alter, keepDesk, readShelf } from "./shelf";

/** For someone who has erased themselves: a pad that was still owed would bring their name back. */
export async function forgetPads(): Promise<void> {
  dropDrafts("new");
  for (const { id } of (await readShelf()).copies) {
    dropDrafts(id);
    await alter(id, () => undefined);
  }
  await keepDesk({ me: null, pads: [], guests: [], rooms: [] });
}
