// The scoresheet is whole as the server sends it. This adds local times, art and the scorepad.
import { loadGame } from "../games/load";
import { keepScore } from "../sheets/counts";
import { part } from "../sheets/page";
import { showLocalTimes } from "../sheets/times";
import "../sheets/sheet.css";

async function drawBacks(sheet: HTMLElement): Promise<void> {
  const game = await loadGame(sheet.dataset.game ?? "");
  for (const seat of sheet.querySelectorAll<HTMLElement>(".standings [data-deck]")) {
    part(".back", seat).replaceChildren(game.deckBack(seat.dataset.deck ?? ""));
  }
}

showLocalTimes();

const print = part("[data-print]");
print.hidden = false;
print.addEventListener("click", () => window.print());

const counts = document.querySelector<HTMLFormElement>("#counts");
if (counts) keepScore(counts);

void drawBacks(part(".sheet"));
