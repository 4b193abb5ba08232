import { preferences } from "../../device/preferences";
import { say } from "../../words/say";
import type { Setting } from "../game";

export const SETTINGS: Setting[] = [
  ["hints", say("Hints"), say("Mark the cards that can be played.")],
  ["hands", say("Reaching hands"), say("See the others pick cards up, and let them see you.")],
  ["largePrint", say("Large print"), say("Bigger numbers on the cards.")],
  ["leftHanded", say("Left-handed"), say("Mirror your own cards.")],
  ["playingCards", say("Ordinary playing cards"), say("Suits in place of the four colours.")],
];

export const usesPlayingCards = (preset: string): boolean =>
  preferences.playingCards || preset === "nertz";
