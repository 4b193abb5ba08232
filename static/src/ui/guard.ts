// Keeps a tap or a key from pressing what it was not meant for: whatever has just appeared, or
// the same button over again. A click counts only if its press began while the guard was down.
// styles/guard.css takes the same controls out of a pointer's reach.
import { useLayoutEffect } from "preact/hooks";

/** Longer than the gap in a double tap. */
const DOUBLE_TAP_MS = 350;
/** Longer than the gap between two flips of the hand. */
const FLIPPING_MS = 1200;
const RECENT_MS = 3000;
const SAME_SPOT_PX = 90;
/** How far apart the two halves of a double tap, or of a double click, can land. */
const SAME_TAP_PX = { touch: 40, mouse: 4 };
/** A click this long after the last press comes from something else, such as a screen reader. */
const CLICK_LAG_MS = 400;

const CONTROLS = "button, a, summary, label, [type=checkbox], [type=radio], dialog";

interface Press {
  /** Null for a pointer. */
  key: string | null;
  x: number;
  y: number;
  target: Element;
  began: number;
  ended?: number;
  /** The guards that were up when it began. */
  under: Guard[];
}

const alike = (one: Press, other: Press): boolean =>
  one.key === other.key && Math.hypot(one.x - other.x, one.y - other.y) < SAME_SPOT_PX;

class Guard {
  raisedAt = 0;
  private until = 0;
  private timer = 0;
  /** Any press like one of these is left over from before, and keeps the guard up. */
  private habits: Press[] = [];
  private patience = 0;

  constructor(private readonly attribute: string) {}

  isUp(at: number): boolean {
    return at < this.until;
  }

  raise(ms: number, habits: Press[] = []): void {
    this.raisedAt = performance.now();
    if (!this.isUp(this.raisedAt) || ms >= this.patience) {
      this.habits = habits;
      this.patience = ms;
    }
    this.holdFor(ms);
  }

  note(press: Press): void {
    if (this.habits.some((habit) => alike(habit, press))) this.holdFor(this.patience);
  }

  private holdFor(ms: number): void {
    const page = document.documentElement;
    this.until = Math.max(this.until, performance.now() + ms);
    page.setAttribute(this.attribute, this.patience === FLIPPING_MS ? "long" : "");
    clearTimeout(this.timer);
    this.timer = setTimeout(() => {
      this.until = Math.min(this.until, performance.now());
      page.removeAttribute(this.attribute);
    }, this.until - performance.now());
  }
}

const screens = new Guard("data-guard");
/** Only a table's buttons. Its cards are raced for, and never wait. */
const table = new Guard("data-guard-table");

const held = new Map<string | number, Press>();
let recent: Press[] = [];
let latest: Press | undefined;
let lastDown: PointerEvent | undefined;
let pressedButton: PointerEvent | undefined;
/** When the latest pointer went down, unless the table saw it. */
let unseenAt = -Infinity;
/** The control whose click is being handled. */
let clicked: Element | null = null;

const idOf = (event: KeyboardEvent | PointerEvent) =>
  "key" in event ? event.key : event.pointerId;
const lately = (now: number) => recent.filter(({ began }) => now - began < RECENT_MS);

function begin(event: KeyboardEvent | PointerEvent): void {
  const { target, timeStamp: began } = event;
  if (!(target instanceof Element)) return;
  const place = "key" in event ? { key: event.key, x: 0, y: 0 } : spotOf(event);
  const under = [screens, table].filter((guard) => guard.isUp(began));
  const press: Press = { ...place, target, began, under };
  for (const guard of under) guard.note(press);
  if (press.key !== "Tab") recent = [...lately(began), press];
  const first = "key" in event && event.repeat ? held.get(event.key) : undefined;
  // Space clicks once, as it comes up. A held Enter would click again and again.
  if (first && press.key === "Enter") first.under = [screens, table];
  latest = first ?? press;
  held.set(idOf(event), latest);
}

const spotOf = ({ clientX, clientY }: PointerEvent) => ({ key: null, x: clientX, y: clientY });

/** The first half pressed a button, such as Resume, and the second has landed on a card. */
function spareTheCards(event: PointerEvent): void {
  const [first, { pointerType }] = [lastDown, event];
  lastDown = event;
  const isSecondHalf =
    first !== undefined &&
    first === pressedButton &&
    first.pointerType === pointerType &&
    event.timeStamp - first.timeStamp < DOUBLE_TAP_MS &&
    Math.hypot(event.clientX - first.clientX, event.clientY - first.clientY) <
      SAME_TAP_PX[pointerType === "mouse" ? "mouse" : "touch"];
  if (isOnTable(event) && isSecondHalf) event.stopPropagation();
  unseenAt = isOnTable(event) && !isSecondHalf ? -Infinity : event.timeStamp;
}

const isOnTable = ({ target }: Event): boolean =>
  target instanceof Element && target.closest(".game-host") !== null;

function end(event: KeyboardEvent | PointerEvent): void {
  latest = held.get(idOf(event));
  held.delete(idOf(event));
  if (latest) latest.ended = event.timeStamp;
}

/** Typing, arrows and a table's own shortcuts say what they are for. */
const isAimed = ({ key, target }: Press): boolean =>
  key !== null && ((key !== " " && key !== "Enter") || target.matches("input.input"));

function isStray(control: Element, guard: Guard, at: number): boolean {
  const press = latest && at - (latest.ended ?? at) < CLICK_LAG_MS ? latest : undefined;
  if (!press) return guard.isUp(at);
  if (isAimed(press)) return false;
  const beganElsewhere = !(control.closest("label") ?? control).contains(press.target);
  return (
    press.under.includes(guard) ||
    (guard.raisedAt > press.began && beganElsewhere) ||
    control.closest("[aria-busy]") !== null
  );
}

function judge(event: MouseEvent): void {
  // A table would take a click whose press it never saw for a screen reader's.
  if (isOnTable(event) && event.detail > 0 && event.timeStamp - unseenAt < CLICK_LAG_MS) {
    event.stopImmediatePropagation();
    return;
  }
  const control = event.target instanceof Element ? event.target.closest(CONTROLS) : null;
  const onTable = control?.closest(".game-host");
  if (!control || (onTable && !control.matches(".button"))) return;
  if (isStray(control, onTable ? table : screens, event.timeStamp)) {
    event.preventDefault();
    event.stopImmediatePropagation();
  } else if (!onTable && !control.matches("label, dialog, .stepper *")) {
    // A label passes its click on, and a stepper's taps are meant to add up.
    screens.raise(DOUBLE_TAP_MS);
    pressedButton = lastDown;
    clicked = control.closest("label") ?? control;
    setTimeout(() => {
      clicked = null;
    });
  }
}

/** Until the page is closed. */
export function guardThePage(): void {
  addEventListener("pointerdown", begin, true);
  addEventListener("pointerdown", spareTheCards, true);
  addEventListener("keydown", begin, true);
  addEventListener("pointerup", end, true);
  addEventListener("pointercancel", end, true);
  addEventListener("keyup", end, true);
  addEventListener("click", judge, true);
}

/** The control that is being pressed, if any, cannot be pressed again until `answer` comes. */
export function busyUntil<Answer>(answer: Promise<Answer>): Promise<Answer> {
  const control = clicked;
  control?.setAttribute("aria-busy", "true");
  return answer.finally(() => control?.removeAttribute("aria-busy"));
}

/** A `part` leaves the table alone. What comes `over play` waits for the hands to stop. */
type Arrival = "part" | "screen" | "over play";

/** Raises the guard whenever `shown` changes, before anything new can be pressed. */
export function useGuard(shown: unknown, arrival: Arrival): void {
  useLayoutEffect(() => {
    const habits = lately(performance.now());
    screens.raise(arrival === "over play" && habits.length ? FLIPPING_MS : DOUBLE_TAP_MS, habits);
    if (arrival !== "part") table.raise(DOUBLE_TAP_MS, habits);
  }, [shown]);
}
