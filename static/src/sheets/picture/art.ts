// The site's own art and display face, made ready for a canvas.
import { back } from "../../art/backs";
import { BIG_BOX } from "../../art/big-box";
import { part } from "../../ui/page";
import { DISPLAY_FACE } from "./pen";

/** A card's height for each unit of its width. */
export const CARD_SHAPE = 88 / 64;

export interface Art {
  logo: HTMLImageElement;
  /** By deck. */
  backs: Record<string, HTMLImageElement>;
}

/** Firefox draws no SVG that lacks a size, and Safari blurs one that is enlarged. */
async function asImage(svg: Element, width: number, height: number): Promise<HTMLImageElement> {
  svg.setAttribute("width", String(width));
  svg.setAttribute("height", String(height));
  const image = new Image();
  image.src = `data:image/svg+xml,${encodeURIComponent(new XMLSerializer().serializeToString(svg))}`;
  await image.decode();
  return image;
}

/** It is every page's icon, so the browser has it already. */
async function loadLogo(): Promise<HTMLImageElement> {
  const source = await (await fetch(part<HTMLLinkElement>("link[rel=icon]").href)).text();
  return asImage(new DOMParser().parseFromString(source, "image/svg+xml").documentElement, 96, 96);
}

export async function loadArt(decks: string[]): Promise<Art> {
  const backOf = async (deck: string) =>
    [deck, await asImage(back(deck, BIG_BOX[deck]), 256, 256 * CARD_SHAPE)] as const;
  const [logo, backs] = await Promise.all([
    loadLogo(),
    Promise.all(decks.map(backOf)),
    // Without it the picture is plainer, and still whole.
    document.fonts.load(`700 1em ${DISPLAY_FACE}`).catch(() => {}),
  ]);
  return { logo, backs: Object.fromEntries(backs) };
}
