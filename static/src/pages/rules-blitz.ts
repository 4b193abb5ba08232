// Draws the pictures on the rules page with the table's own cards.
import { back } from "../art/backs";
import { face } from "../games/blitz/art/faces";
import "../games/blitz/styles/pictures.css";

const look = { playingCards: false, largePrint: false, building: "boy_girl" };

for (const picture of document.querySelectorAll<HTMLElement>(".pictured")) {
  const { face: card, back: deck = "" } = picture.dataset;
  const cut = picture.matches(".pictured-post > :not(:last-child)") ? "strip" : "full";
  picture.replaceChildren(card ? face(card, cut, look) : back(deck));
}
