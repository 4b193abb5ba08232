// What a player means by letting go of a card, or by tapping a pile with one picked up.
import { distance, middle, type Point, type Rect } from "../layout/rect";
import { fitsPost, type PlayRules, type Sight, sourceOf, targets } from "../rules";
import type { Card, Play } from "../types";

/** A play that does not fit is still an aim: the player is told why it fails. */
export interface Aim {
  play: Play & { pile?: number };
  fits: boolean;
}

export interface Ground {
  felt: Rect;
  /** Each Dutch pile's place, by the pile's number. */
  dutch: Rect[];
  posts: Rect[];
  /** The pile that the card came from. */
  home: Rect;
}

/** How far off a drop may be, in the carried card's widths. */
const REACH = 0.45;

/** Of several cards in the hand only the top one can go, to the nearest pile that takes it. */
export function toMiddle(
  rules: PlayRules,
  sight: Sight,
  held: Card,
  far: (pile: number) => number = () => 0,
): Aim {
  const card = sourceOf(rules, sight.layout, held)?.cards.at(-1) ?? held;
  const [nearest] = targets(rules, sight, card)
    .filter(({ to }) => to === "dutch")
    .sort((a, b) => far(a.pile) - far(b.pile));
  return { play: { do: "play", card, to: "dutch", ...nearest }, fits: nearest !== undefined };
}

/** Numbers in a post pile all differ, so the target tells how much of the pile is meant. */
export function toPost(rules: PlayRules, { layout }: Sight, held: Card, pile: number): Aim {
  const mates = layout.posts.find((post) => post.includes(held)) ?? [];
  const post = layout.posts[pile] ?? [];
  const card = [held, ...mates].find(
    (card) => sourceOf(rules, layout, card) && fitsPost(rules, card, post),
  );
  return { play: { do: "play", card: card ?? held, to: "post", pile }, fits: card !== undefined };
}

/** Null means "put it back". Either the finger or the card's own middle may be on target. */
export function aimDrop(
  rules: PlayRules,
  sight: Sight,
  held: Card,
  { finger, card }: { finger: Point; card: Rect },
  ground: Ground,
): Aim | null {
  if (distance(finger, ground.home) === 0) return null;
  const off = (place: Rect) => Math.min(distance(finger, place), distance(middle(card), place) + 1);
  const far = (pile: number) => distance(finger, ground.dutch[pile] ?? ground.felt);
  const near = [
    { ...toMiddle(rules, sight, held, far), off: off(ground.felt) },
    ...ground.posts.flatMap((place, pile) =>
      sight.layout.posts[pile]?.includes(held)
        ? []
        : [{ ...toPost(rules, sight, held, pile), off: off(place) }],
    ),
  ].sort((a, b) => a.off - b.off);

  const [nearest] = near;
  // A card dropped in the middle was never meant for a post pile that happens to be close.
  if (nearest?.off === 0 && nearest.play.to === "dutch") return nearest;
  const reach = Math.min(card.w * REACH, distance(finger, ground.home));
  // What would have been near enough to play is near enough to have been meant.
  const meant = near.filter(({ off }) => off <= reach);
  return meant.find(({ fits }) => fits) ?? meant[0] ?? null;
}
