// Movements that depend on where things are, which a stylesheet cannot know.

export function animate(
  element: Element | null | undefined,
  frames: Keyframe[],
  timing: KeyframeAnimationOptions,
): void {
  if (!matchMedia("(prefers-reduced-motion: reduce)").matches) element?.animate(frames, timing);
}

/** Sends an element that is otherwise unseen from the middle of one thing to that of another. */
export function toss(element: Element, from: Element, to: Element, delay: number): void {
  const home = element.getBoundingClientRect();
  const over = (place: Element) => {
    const { x, y, width, height } = place.getBoundingClientRect();
    const [across, down] = [(width - home.width) / 2, (height - home.height) / 2];
    return `${x + across - home.x}px ${y + down - home.y}px`;
  };
  const frames = [
    { translate: over(from), opacity: 1 },
    { scale: 1.3 },
    { translate: over(to), opacity: 1, scale: 0.7 },
  ];
  animate(element, frames, { duration: 650, delay, easing: "ease-in-out", fill: "backwards" });
}
