// In place of a screen whose download has not come, so that a slow line holds up no deal.
import { say } from "../words/say";
import { Footer, NextDealButtons } from "./footer";
import { useRoom } from "./room";
import { waitingWords } from "./words";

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
