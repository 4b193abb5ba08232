import { expect, test } from "vitest";
import { plainDigits, shortcutOf } from "./typed";

test.each([
  ["Russian", "а", "KeyF", "F"],
  ["Greek", "ς", "KeyW", "W"],
  ["Arabic, which has two letters on one key", "لا", "KeyB", "B"],
  ["an input method", "Process", "KeyS", "S"],
  ["Caps Lock", "F", "KeyF", "F"],
  ["AZERTY's W", "w", "KeyZ", "W"],
  ["AZERTY's comma, where others have M", ",", "KeyM", ","],
  ["AZERTY's digits", "é", "Digit2", "2"],
  ["Dvorak", "f", "KeyY", "F"],
  ["a keyboard on the screen", "b", "", "B"],
  ["a named key", "Escape", "Escape", "ESCAPE"],
])("%s", (_, key, code, shortcut) => {
  expect(shortcutOf({ key, code })).toBe(shortcut);
});

test.each(["٧٥", "۷۵", "७५", "７５", "๗๕", "75"])("%s is 75", (typed) => {
  expect(plainDigits(typed)).toBe("75");
});
