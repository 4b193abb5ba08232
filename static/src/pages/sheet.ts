// The scoresheet is whole as the server sends it. This adds local times and the decks' art.
import { loadGame } from "../games/load";
import { showLocalTimes } from "../sheets/times";
import "../sheets/sheet.css";

async function drawBacks(sheet: HTMLElement): Promise<void> {
  const game = await loadGame(sheet.dataset.game ?? "");
  for (const seat of sheet.querySelectorAll<HTMLElement>(".standings [data-deck]")) {
    seat.querySelector(".back")?.replaceChildren(game.deckBack(seat.dataset.deck ?? ""));
  }
}

showLocalTimes();

const print = document.querySelector<HTMLElement>("[data-print]");
if (print) {
  print.hidden = false;
  print.addEventListener("click", () => window.print());
}

const sheet = document.querySelector<HTMLElement>(".sheet");
if (sheet) void drawBacks(sheet);
