"""Draws the home page's fan, the link preview and the icons.

Run it after changing the cards or the logo: `.venv/bin/python -m scripts.draw_pictures`.
"""

import base64
import shutil
import subprocess
from pathlib import Path

from playwright.sync_api import Page, sync_playwright

ROOT = Path(__file__).parent.parent
PUBLIC = ROOT / "static/src/public"
FONT = ROOT / "node_modules/@fontsource/lilita-one/files/lilita-one-latin-400-normal.woff2"
FELT = "#1d5c46"

ART = """
import { back } from "./static/src/art/backs";
import { face } from "./static/src/games/blitz/art/faces";
const look = { playingCards: false, largePrint: false, building: "boy_girl" };
const cards = [back("tulip"), ...["R1", "Y2", "B3", "G4"].map((card) => face(card, "full", look))];
globalThis.cards = cards.map((card) => card.innerHTML);
"""


def fan(page: Page) -> str:
    esbuild = [ROOT / "node_modules/.bin/esbuild", "--bundle"]
    art = subprocess.run(esbuild, input=ART, cwd=ROOT, text=True, capture_output=True, check=True)
    page.add_script_tag(content=art.stdout)
    cards = "\n".join(
        f'<g transform="rotate({(place - 2) * 9} 0 370) translate(-32 0)">'
        f'<rect x="-1.5" y="1.5" width="64" height="88" rx="7" opacity=".25"/>{card}</g>'
        for place, card in enumerate(page.evaluate("cards"))
    )
    return (
        '<svg xmlns="http://www.w3.org/2000/svg" viewBox="-146 -6 292 124" '
        f'stroke-linecap="round" stroke-linejoin="round">\n<title>Cards</title>\n{cards}\n</svg>\n'
    )


def photograph(page: Page, name: str, width: int, height: int, body: str) -> None:
    font = base64.b64encode(FONT.read_bytes()).decode()
    page.set_viewport_size({"width": width, "height": height})
    page.set_content(f"""
        <style>
          @font-face {{ font-family: Display; src: url(data:font/woff2;base64,{font}) }}
          body {{ margin: 0; height: 100vh; display: grid; place-content: center;
                  justify-items: center; background: {FELT}; color: #fff6e0; font: 120px Display }}
        </style>{body}""")
    page.evaluate("document.fonts.ready")
    page.screenshot(path=PUBLIC / name)


def main() -> None:
    with sync_playwright() as playwright:
        page = playwright.chromium.launch(executable_path=shutil.which("chromium")).new_page()
        cards = fan(page)
        (PUBLIC / "fan.svg").write_text(cards)
        # Chat apps may crop a preview to its middle square.
        preview = f'<div style="width: 860px; line-height: 0">{cards}</div>Blitz Table'
        photograph(page, "preview.png", 1200, 630, preview)
        # A launcher may crop an icon to a circle of 80% of its width.
        icon = f'<div style="width: 78vw; line-height: 0">{(PUBLIC / "logo.svg").read_text()}</div>'
        for size in (192, 512):
            photograph(page, f"icon-{size}.png", size, size, icon)


if __name__ == "__main__":
    main()
