// Movements that depend on where things are, which a stylesheet cannot know.

import { wantsStillness } from "../../../device/stillness";

export function animate(
  element: Element | null | undefined,
  frames: Keyframe[],
  timing: KeyframeAnimationOptions,
): void {
  if (!wantsStillness()) element?.animate(frames, timing);
}

const middleOf = ({ x, y, width, height }: DOMRect) => ({ x: x + width / 2, y: y + height / 2 });

/** Sends an element that is otherwise unseen from the middle of one thing to that of another. */
export function toss(element: Element, from: Element, to: Element, delay: number): void {
  const home = middleOf(element.getBoundingClientRect());
  const [start, end] = [
    middleOf(from.getBoundingClientRect()),
    middleOf(to.getBoundingClientRect()),
  ];
  const along = (part: number, scale: number) => {
    const x = start.x + (end.x - start.x) * part - home.x;
    const y = start.y + (end.y - start.y) * part - home.y;
    return `translate(${x}px, ${y}px) scale(${scale})`;
  };
  const frames = [
    { transform: along(0, 1), opacity: 1 },
    { transform: along(0.5, 1.3) },
    { transform: along(1, 0.7), opacity: 1 },
  ];
  animate(element, frames, { duration: 650, delay, easing: "ease-in-out", fill: "backwards" });
}
