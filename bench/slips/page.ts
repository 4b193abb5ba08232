// The page's own input code on a simulated clock, for page.py. Only the drawing is left out.
// One JSON message a line comes in: a deal, a change to the table, or a gesture. Gestures are answered.
import { writeSync } from "node:fs";
import { createInterface } from "node:readline";
import "./no-browser";
import { fan } from "../../static/src/games/blitz/layout/fan";
import { plan } from "../../static/src/games/blitz/layout/plan";
import { middle, type Rect } from "../../static/src/games/blitz/layout/rect";
import type { SeatPlan } from "../../static/src/games/blitz/layout/seats";
import { Controls } from "../../static/src/games/blitz/play/controls";
import type { Desk } from "../../static/src/games/blitz/play/player";
import { Slips } from "../../static/src/games/blitz/play/slips";
import type { Position } from "../../static/src/games/blitz/rules";
import type { BlitzMove, BlitzRules, Card } from "../../static/src/games/blitz/types";

const nothing = () => {};

function element(card?: Card) {
  const made = {
    dataset: { card },
    style: {},
    classList: { add: nothing, remove: nothing },
    getAnimations: () => [],
    contains: (other: unknown) => other === made,
  };
  return made;
}

class Page {
  now = 0;
  private position?: Position;
  private sent: BlitzMove | null = null;
  private freezes = 0;
  private readonly slips = new Slips(() => this.now);
  private readonly listeners = new Map<string, (event: object) => void>();
  private readonly places: Record<string, { element: object; rect: Rect }>;
  private readonly controls: Controls;

  constructor(rules: BlitzRules, decks: number) {
    const screen = { width: 1366, height: 700, tv: false, leftHanded: false, playing: true };
    const table = plan({ ...screen, decks, posts: rules.posts, highest: rules.highest });
    const own = table.own as Required<SeatPlan>;
    const pile = (rect: Rect, cardsIn: (layout: Position["layout"]) => (Card | null)[]) => {
      const faceUp = () => {
        const cards = cardsIn((this.position as Position).layout).filter((card) => card !== null);
        const spots = fan(cards.length, rect);
        return cards.map((card, depth) => ({ ...spots[depth], card, element: element(card) }));
      };
      return Object.defineProperty({ element: element(), rect }, "faceUp", { get: faceUp });
    };
    const blitz = pile(own.blitz, (layout) => [layout.blitz]);
    const waste = pile(own.waste, (layout) => [layout.waste]);
    const hand = pile(own.hand, () => []);
    const posts = own.posts.map((rect, i) => pile(rect, (layout) => layout.posts[i] ?? []));
    const piles = [blitz, ...posts, waste, hand];
    const find = (card: Card) =>
      piles.flatMap((each) => Reflect.get(each, "faceUp")).find((drawn) => drawn.card === card);
    const centre = { element: element(), rect: table.felt, ground: [], placeFor: nothing };
    const numbered = posts.map((post, i) => [i + 1, post]);
    this.places = { B: blitz, W: waste, F: hand, M: centre, ...Object.fromEntries(numbered) };

    const surface = {
      addEventListener: this.listeners.set.bind(this.listeners),
      getBoundingClientRect: () => ({ x: 0, y: 0 }),
    };
    this.slips.costMs = rules.slip_ms;
    this.controls = new Controls({
      board: { element: surface, plan: table, centre, spec: { look: rules } },
      seat: { plan: own, blitz, posts, waste, hand, piles, find, lastSeen: new Map() },
      notice: { flash: nothing },
      backlog: { hold: nothing, run: (job: () => void) => job() },
      rules,
      slips: this.slips,
      position: () => this.position,
      open: () => true,
      send: (move: BlitzMove) => {
        this.sent = move;
        this.slips.expectMove();
        return true;
      },
      refresh: () => this.controls.recheck(false),
      freeze: () => this.freezes++,
    } as unknown as Desk);
  }

  see(position: Position): void {
    this.position = position;
    this.controls.recheck(false);
  }

  /** "B" is a key, "^B" the key with Shift, "B>" a tap, and "B>M" a drag to the middle. */
  make(gesture: string) {
    this.sent = null;
    const [from = "", to] = gesture.split(">");
    if (to === undefined) {
      const key = { key: from.at(-1), code: "", shiftKey: from.length > 1 };
      this.controls.key({ ...key, target: {}, preventDefault: nothing } as KeyboardEvent);
    } else {
      this.point("pointerdown", from);
      this.point("pointerup", to || from);
    }
    return { move: this.sent, freezes: this.freezes };
  }

  private point(name: string, place: string): void {
    const { element: target, rect } = this.places[place] as { element: object; rect: Rect };
    const { x: clientX, y: clientY } = middle(rect);
    const event = { pointerId: 1, button: 0, timeStamp: this.now, target, clientX, clientY };
    this.listeners.get(name)?.(event);
  }
}

let page: Page;
for await (const line of createInterface({ input: process.stdin })) {
  const { rules, decks, at, position, gesture } = JSON.parse(line);
  page = rules ? new Page(rules, decks) : page;
  page.now = at;
  if (position) page.see(position);
  if (gesture) writeSync(1, `${JSON.stringify(page.make(gesture))}\n`);
}
