// What a person meant by a key or a box, whatever their keyboard's script.

const DIGIT = /\p{Nd}/u;

/** Any script's digits as 0 to 9, and full-width signs as plain ones. */
export const plainDigits = (text: string): string =>
  text.normalize("NFKC").replace(/\p{Nd}/gu, (digit) => {
    // Unicode has each script's in order from 0.
    const code = digit.codePointAt(0) ?? 0;
    let value = 0;
    while (DIGIT.test(String.fromCodePoint(code - value - 1))) value++;
    return String(value % 10);
  });

/**
 * The shortcut that a key stands for, in capitals. A Latin letter is what is printed on the key.
 * Any other letter goes by its place, as do digits, which Shift and AZERTY would otherwise change.
 */
export function shortcutOf({ key, code }: Pick<KeyboardEvent, "key" | "code">): string {
  const digit = /^(?:Digit|Numpad)(\d)$/.exec(code)?.[1];
  const letter = /^[ -~]$/.test(key) ? undefined : /^Key(\w)$/.exec(code)?.[1];
  return digit ?? letter ?? key.toUpperCase();
}

/** An input method's Enter only settles a word. Safari tells that by the key's number alone. */
export const isEnter = (event: KeyboardEvent): boolean =>
  event.key === "Enter" && !event.isComposing && event.keyCode !== 229;
