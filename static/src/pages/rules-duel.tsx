// Draws the pictures on the rules page with the table's own board and cards.
import { render } from "preact";
import { Cards, PICTURES } from "../games/duel/view/pictures";
import "../games/duel/styles/cards.css";
import "../games/duel/styles/board.css";
import "../games/duel/styles/pictures.css";

for (const host of document.querySelectorAll<HTMLElement>("[data-picture], [data-cards]")) {
  const { picture = "", cards = "" } = host.dataset;
  render(PICTURES[picture] ?? <Cards cards={cards} />, host);
}
