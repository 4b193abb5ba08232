// What people type, in a sentence or alone: it keeps its own direction, and is not translated.
// In a string it stands between Unicode's isolates, which no name may hold. In a page it is a <bdi>.

const MARKS = /[\u2068\u2069]/g;
const RIGHT_TO_LEFT = /[\u0590-\u08ff\ufb1d-\ufdff\ufe70-\ufefc]/;

export const unmarked = (text: string): string => text.replace(MARKS, "");

/** A name or a room's code: `say("{name} is away", { name: named(name) })`, or `{named(name)}`. */
export const named = (name: string): string => `\u2068${unmarked(name)}\u2069`;

export const hasNames = (text: string): boolean => text.includes("\u2068");

/** A value that is written from right to left would otherwise reorder the sentence around it. */
export const keptApart = (value: string): string =>
  RIGHT_TO_LEFT.test(value) && !hasNames(value) ? named(value) : value;

/** A sentence's pieces, with each name as `wrap` makes it. */
export const aroundNames = <Part>(text: string, wrap: (name: string) => Part): (string | Part)[] =>
  text
    .split(MARKS)
    .map((piece, index) => (index % 2 ? wrap(piece) : piece))
    .filter(Boolean);

/** For code that does without Preact: `line.replaceChildren(...withNames(sentence))` */
export const withNames = (text: string): (string | Node)[] =>
  aroundNames(text, (name) => {
    const element = document.createElement("bdi");
    element.setAttribute("translate", "no");
    element.append(name);
    return element;
  });
