// All of the picture that a page has until someone asks for it.
import { ApiError, api } from "../../net/api";
import { say } from "../../words/say";

/** The game's result as it stands now. Rejects with a message for a person. */
export async function pictureOf(game_id: string): Promise<File> {
  const png = await Promise.all([
    import("./draw"),
    api("GET /api/games/{game_id}/outcome", { path: { game_id } }),
  ])
    .then(([{ drawPicture }, outcome]) => drawPicture(outcome))
    .catch((error) => {
      if (error instanceof ApiError) throw error;
      console.error(error);
      // A browser remembers a failed import, so only a new page can try again.
      throw new Error(say("The picture could not be drawn. Reload the page and try again."));
    });
  if (!png) throw new Error(say("This browser’s privacy settings do not let it make the picture."));
  return new File([png], "blitz-table.png", { type: png.type });
}
