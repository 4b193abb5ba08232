// Frost over one's own cards, which melts for as long as they are frozen. They stay readable.
import { element } from "../dom";

export class Frost {
  readonly element = element("div", "blitz-frost");
  private timer?: number;

  constructor() {
    this.element.hidden = true;
  }

  cover(ms: number, thawed: () => void): void {
    this.element.hidden = false;
    this.element.style.setProperty("--frozen", `${ms}ms`);
    clearTimeout(this.timer);
    this.timer = setTimeout(() => {
      this.element.hidden = true;
      thawed();
    }, ms);
  }
}
