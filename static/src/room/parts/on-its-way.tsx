// In place of a screen whose download has not come, so that a slow line holds up no deal.
import { say } from "../../words/say";
import { useRoom } from "../state/room";
import { waitingWords } from "../words";
import { Footer, NextDealButtons } from "./footer";

export function OnItsWay() {
  const { state } = useRoom();
  return (
    <div class="screen on-its-way">
      <div class="screen-scroll">
        <h1>{say("One moment…")}</h1>
      </div>
      {state.phase === "scores" && (
        <Footer status={waitingWords(state)}>
          <NextDealButtons />
        </Footer>
      )}
    </div>
  );
}
