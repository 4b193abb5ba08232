// The picture of the result, as the server draws it.
import { useState } from "preact/hooks";
import { canSharePictures, PICTURE_NAME, sharePicture } from "../../device/share-picture";
import { sitePath } from "../../net/site";
import { Button } from "../../ui/controls";
import { say } from "../../words/say";
import { useRoom } from "../state/room";

export function Picture() {
  const { game_id, saved } = useRoom().state;
  const [problem, setProblem] = useState("");
  if (!saved) return <p role="status">{say("The picture is drawn once the game is saved.")}</p>;
  const address = sitePath(`/api/games/${game_id}/picture.png`);
  const sharing = canSharePictures();
  return (
    <div class="stack result-picture">
      <img
        src={address}
        width={1200}
        height={630}
        alt={say("The podium, and everyone’s score")}
        onError={() => setProblem(say("The server had a problem. Try again in a moment."))}
      />
      <p class="problem" role="alert">
        {problem}
      </p>
      <div class="row">
        {sharing && (
          <Button look="go" icon="share" onClick={() => sharePicture(address).then(setProblem)}>
            {say("Share the picture")}
          </Button>
        )}
        <a class={sharing ? "button" : "button go"} href={address} download={PICTURE_NAME}>
          {say("Save the picture")}
        </a>
      </div>
    </div>
  );
}
