// A short lesson on the real table: a coach above it, and a finger that shows each move.

import { say } from "../../../words/say";
import { usesPlayingCards } from "../settings";
import { Table } from "../table";
import type { BlitzMove, Play } from "../types";
import { animate, element, filling, write } from "../view/dom";
import { type Game, PracticeFeed } from "./practice";
import { dealFor, farewell, rivalFor, steps } from "./steps";

export function mountLesson(host: HTMLElement, done: () => void, game: Game): () => void {
  const { preset, rules } = game;
  const script = steps(rules, usesPlayingCards(preset));
  let at = 0;

  const root = filling(host, "blitz-lesson");
  const coach = element("div", "blitz-coach", root);
  const words = element("div", "", coach);
  words.setAttribute("aria-live", "polite");
  const title = element("h2", "", words);
  const text = element("p", "", words);
  const side = element("div", "blitz-coach-side", coach);
  const progress = element("span", "", side);
  const leave = element("button", "button", side);
  leave.addEventListener("click", done);
  const room = element("div", "blitz-lesson-table", root);
  const finger = element("div", "blitz-finger", root);

  const feed = new PracticeFeed(game, dealFor(rules), rivalFor(rules), {
    object: (move) =>
      isMove(move, script[at]?.move) ? null : say("Good idea! But try the marked card first."),
    moved() {
      at++;
      table.whenDrawn(teach);
    },
  });
  const table = new Table(room, feed, "play");

  function teach(): void {
    const step = script[at];
    write(title, (step ?? farewell(rules)).title);
    write(text, (step ?? farewell(rules)).text);
    write(progress, step ? say("{step} of {steps}", { step: at + 1, steps: script.length }) : "");
    write(leave, step ? say("Skip") : say("Done"));
    leave.classList.toggle("primary", !step);
    room.querySelector(".taught")?.classList.remove("taught");
    if (step) point(step.move);
    else leave.focus();
    finger.hidden = !step;
  }

  function point(move: BlitzMove): void {
    const own = (selector: string) => [...room.querySelectorAll(`[data-seat=mine] ${selector}`)];
    const button = move.do === "call" ? ".blitz-call" : "[data-zone=hand]";
    const [source] = own(move.do === "play" ? `[data-card=${move.card}]` : button);
    let target = source;
    if (move.do === "play" && move.to === "post") target = own("[data-zone=post]")[move.pile ?? 0];
    else if (move.do === "play" && at === 0) target = room.querySelector(".blitz-place") ?? source;
    for (const old of finger.getAnimations()) old.cancel();
    if (!source || !target) return;
    source.classList.add("taught");

    const origin = root.getBoundingClientRect();
    const over = (pile: Element, scale: number, opacity: number) => {
      const { x, y, width, height } = pile.getBoundingClientRect();
      // Low on a card, to leave its number in sight; but a covered one shows only its top edge.
      const covered = pile.matches(".blitz-card:not(:last-child)");
      const down = covered ? width * 0.15 : Math.min(width * 1.15, height * 0.85);
      const [left, top] = [x + width / 2 - origin.x, y + down - origin.y];
      return { transform: `translate(${left}px,${top}px) scale(${scale})`, opacity };
    };
    const path = [
      over(source, 1.5, 0),
      over(source, 1, 1),
      over(target, 1, 1),
      over(target, 1.5, 0),
    ];
    const duration = source === target ? 1200 : 2200;
    animate(finger, path, { duration, iterations: Number.POSITIVE_INFINITY, easing: "linear" });
  }

  // Made after the table's own observer, so it runs once the cards are in their new places.
  const resizes = new ResizeObserver(teach);
  resizes.observe(room);
  teach();
  return () => {
    resizes.disconnect();
    table.close();
    root.remove();
  };
}

function isMove(made: BlitzMove, wanted: BlitzMove | undefined): boolean {
  const [a, b] = [made as Partial<Play>, wanted as Partial<Play> | undefined];
  return a.do === b?.do && a.card === b?.card && a.to === b?.to;
}
