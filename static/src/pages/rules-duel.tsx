// Draws the pictures on the rules page with the table's own board and cards.
import { render } from "preact";
import { Cards, PICTURES } from "../duel/view/pictures";
import "../duel/styles/cards.css";
import "../duel/styles/board.css";
import "../duel/styles/pictures.css";

for (const host of document.querySelectorAll<HTMLElement>("[data-picture], [data-cards]")) {
  const { picture = "", cards = "" } = host.dataset;
  render(PICTURES[picture] ?? <Cards cards={cards} />, host);
}
