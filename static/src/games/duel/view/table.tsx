// The whole table: the far seat, the board, a line of notice, and the near seat.

import { useEffect, useLayoutEffect, useRef } from "preact/hooks";
import { usePreferences } from "../../../device/use-preferences";
import { say } from "../../../words/say";
import { other } from "../rules";
import { type Actions, Beat, type Scene } from "../scene";
import { atStake, facts, forTheEar, notice, verdict } from "../words";
import { Board } from "./board";
import { BetControls, NextDuel, TurnControls } from "./controls";
import { Felt } from "./felt";
import { EmptyHand, LyingHand, OwnHand } from "./hand";
import { pressKey } from "./keys";
import { keepMeasured } from "./measure";
import { Plate } from "./seat";

interface Props {
  scene: Scene;
  actions: Actions;
}

export function Table({ scene, actions }: Props) {
  const { table, state, near, me, trouble } = scene;
  const { leftHanded, largePrint } = usePreferences();
  const root = useRef<HTMLDivElement>(null);
  const dueling = scene.beat >= Beat.Betting && table.attacker !== null;
  const aside = scene.remarks.find((remark) => remark.seat === null);

  useLayoutEffect(() => keepMeasured(root.current as HTMLElement), []);

  useEffect(() => {
    if (me === null) return;
    const listen = (event: KeyboardEvent) => root.current && pressKey(root.current, event);
    addEventListener("keydown", listen);
    return () => removeEventListener("keydown", listen);
  }, [me]);

  // Squares and buttons come and go. When the one in focus goes, Tab carries on from the table.
  useLayoutEffect(() => {
    const lost = document.activeElement === document.body;
    if (lost && scene.mayAct) root.current?.focus({ preventScroll: true });
  });

  return (
    <div
      class="duel"
      tabIndex={-1}
      ref={root}
      data-stage={table.stage}
      data-dueling={dueling || undefined}
      data-acting={scene.mayAct || undefined}
      data-watching={me === null || undefined}
      data-left-handed={leftHanded || undefined}
      data-large-print={largePrint || undefined}
    >
      <div class="duel-layout">
        <div class="duel-far">
          <Plate scene={scene} side={other(near)} />
          <div class="duel-tray">
            {dueling ? <EmptyHand /> : <LyingHand scene={scene} side={other(near)} />}
          </div>
        </div>
        <div class="duel-centre">
          <div class="duel-frame">
            <Board scene={scene} actions={actions} />
            {dueling && <Felt scene={scene} />}
          </div>
        </div>
        <div class="duel-words">
          <p class="duel-notice" role="status" data-trouble={trouble ? true : undefined}>
            <span>{trouble ?? notice(scene)}</span>
          </p>
          <p class="visually-hidden" role="status">
            {forTheEar(scene)}
          </p>
          {aside ? (
            <p class="duel-remark" role="status">
              {aside.text}
              <span class="reaction-picture" data-reaction={aside.reaction} />
            </p>
          ) : (
            <p class="duel-facts">{!dueling && facts(scene)}</p>
          )}
        </div>
        <div class="duel-near">
          <Plate scene={scene} side={near} />
          {dueling ? (
            <Dueling key={`${table.round} ${table.moves}`} scene={scene} actions={actions} />
          ) : (
            <>
              <div class="duel-tray">
                {me === null || state.phase === "paused" ? (
                  <LyingHand scene={scene} side={near} />
                ) : (
                  <OwnHand scene={scene} actions={actions} />
                )}
              </div>
              {me !== null && <TurnControls scene={scene} actions={actions} />}
            </>
          )}
        </div>
      </div>
    </div>
  );
}

/** The near hand is on the felt, which leaves its place to the betting and then to the verdict. */
function Dueling({ scene, actions }: Props) {
  const { table, state, me, now } = scene;
  if (me !== null && table.turn === me) return <BetControls scene={scene} actions={actions} />;
  const settled = scene.beat === Beat.Paid && table.outcome;
  const luck = me !== null && table.outcome?.winner === me ? "won" : "other";
  const waiting = table.stake ? atStake(table.stake) : say("Duel!");
  return (
    <>
      <div class="duel-tray">
        <p class="duel-verdict" data-settled={settled ? luck : undefined}>
          {settled ? verdict(scene, settled) : waiting}
        </p>
      </div>
      {me !== null && (
        <div class="duel-buttons">
          {settled && now && state.deal_at !== null && state.you.may.includes("ready") && (
            <NextDuel scene={scene} actions={actions} at={state.deal_at} now={now} />
          )}
        </div>
      )}
    </>
  );
}
