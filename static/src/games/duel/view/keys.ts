// The keyboard. A key presses the button that names it, and arrows walk between lit squares.
import { shortcutOf } from "../../../device/typed";

const ARROWS: Record<string, [x: number, y: number]> = {
  ArrowUp: [0, -1],
  ArrowDown: [0, 1],
  ArrowLeft: [-1, 0],
  ArrowRight: [1, 0],
};

export function pressKey(table: HTMLElement, event: KeyboardEvent): void {
  if (event.ctrlKey || event.metaKey || event.altKey || isForSomethingElse(table, event)) return;
  const arrow = ARROWS[event.key];
  if (arrow && table.querySelector(".duel-target")) {
    event.preventDefault();
    nextTarget(table, arrow)?.focus();
    return;
  }
  const buttonFor = (key: string) =>
    [...table.querySelectorAll<HTMLElement>("[aria-keyshortcuts]")].find((each) =>
      each.getAttribute("aria-keyshortcuts")?.toUpperCase().split(" ").includes(key),
    );
  // What is printed on the key comes first: AZERTY has its minus where others have a 6.
  const button = buttonFor(event.key.toUpperCase()) ?? buttonFor(shortcutOf(event));
  if (!button) return;
  event.preventDefault();
  // A key that is held down must not go on to press whatever comes next.
  if (!event.repeat || arrow) button.click();
}

function isForSomethingElse(table: HTMLElement, { target, key }: KeyboardEvent): boolean {
  if (getComputedStyle(table).visibility === "hidden") return true;
  if (!(target instanceof Element)) return false;
  if (target.matches("[type=range]")) return key in ARROWS;
  return document.querySelector("dialog[open]") !== null || target.matches("input, textarea");
}

/** The lit square that lies most nearly this way from the one in focus, or from the stack. */
function nextTarget(table: HTMLElement, [dx, dy]: [number, number]): HTMLElement | undefined {
  const start =
    table.querySelector(".duel-target:focus") ?? table.querySelector(".duel-stack[data-own]");
  const from = (start as Element).getBoundingClientRect();
  return [...table.querySelectorAll<HTMLElement>(".duel-target")]
    .map((target) => {
      const { x, y } = target.getBoundingClientRect();
      const ahead = (x - from.x) * dx + (y - from.y) * dy;
      return { target, ahead, far: Math.hypot(x - from.x, y - from.y) };
    })
    .filter(({ ahead }) => ahead > from.width / 2)
    .sort((a, b) => a.far - b.far)[0]?.target;
}
