// What goes wrong with a page under a person's own settings. See own_settings.py.
(() => {
  const SLACK_PX = 2;
  const CONTROLS = "button, a[href], input, select, summary";
  /** Meant to go when there is no room for it. */
  const SPARE = ".bar-extras > .line-ping, .blitz-presence";
  const STATES = /^(aria-(pressed|current|selected|invalid)|data-)/;

  const name = (element) => {
    const words = element.getAttribute("aria-label") ?? element.textContent.trim().slice(0, 24);
    return `${kind(element)} "${words}"`;
  };
  const kind = (element) =>
    element.classList.length || element === document.body
      ? [element.localName, ...element.classList].join(".")
      : `${kind(element.parentElement)} > ${element.localName}`;

  function shown() {
    const top = document.querySelector("dialog[open]") ?? document.body;
    return [top, ...top.querySelectorAll("*")].filter(
      (element) =>
        element.checkVisibility({ visibilityProperty: true, opacityProperty: true }) &&
        !element.closest("svg, option, .visually-hidden, .ledger thead, .ledger dt"),
    );
  }

  const textsOf = (element) =>
    [...element.childNodes].filter((node) => node.nodeType === Node.TEXT_NODE && node.data.trim());

  function boxesOfText(element) {
    return textsOf(element).flatMap((node) => {
      const range = document.createRange();
      range.selectNode(node);
      return [...range.getClientRects()];
    });
  }

  /** Why some of this box cannot be scrolled into sight, if so. */
  function cutOff(box, element, isText) {
    // A line's box is taller than its letters.
    const slackY = isText ? box.height / 4 : SLACK_PX;
    const past = (outer) => ({
      x: box.left < outer.left - SLACK_PX || box.right > outer.right + SLACK_PX,
      y: box.top < outer.top - slackY || box.bottom > outer.bottom + slackY,
    });
    const scrolls = { x: false, y: false };
    let fixed = false;
    for (let outer = element; outer !== document.body && !fixed; outer = outer.parentElement) {
      const style = getComputedStyle(outer);
      const edges = outer.getBoundingClientRect();
      const isMeant = style.textOverflow === "ellipsis" || style.webkitLineClamp !== "none";
      if (isMeant || style.clipPath === "inset(50%)" || outer.matches(SPARE)) return null;
      for (const [axis, overflow] of Object.entries({ x: style.overflowX, y: style.overflowY })) {
        if (scrolls[axis]) continue;
        scrolls[axis] = overflow === "auto" || overflow === "scroll";
        const bounds = /hidden|clip/.test(overflow) || (isText && outer.matches("button, .button"));
        if (bounds && past(edges)[axis]) return `is cut off by ${kind(outer)}`;
      }
      fixed = style.position === "fixed";
    }
    const { x, y } = past(new DOMRect(0, 0, document.documentElement.clientWidth, innerHeight));
    return (x && !scrolls.x) || (y && fixed && !scrolls.y) ? "is off the screen" : null;
  }

  /** An ordinary word that has been broken across lines. */
  function brokenWord(element) {
    if (getComputedStyle(element).hyphens === "auto" || element.clientWidth === 1) return null;
    for (const node of textsOf(element)) {
      for (const { 0: word, index } of node.data.matchAll(/(?<![\w/.:])\p{L}{2,9}(?![\w/])/gu)) {
        const range = document.createRange();
        range.setStart(node, index);
        range.setEnd(node, index + word.length);
        const lines = new Set([...range.getClientRects()].map(({ top }) => top));
        if (lines.size > 1) return `breaks "${word}"`;
      }
    }
    return null;
  }

  function misfits(wordsMayBreak) {
    const faults = new Map();
    for (const element of shown()) {
      const own = element.matches(CONTROLS) ? [element.getBoundingClientRect()] : [];
      const why = [
        ...own.map((box) => cutOff(box, element, false)),
        ...boxesOfText(element).map((box) => cutOff(box, element, true)),
        !wordsMayBreak && brokenWord(element),
      ].find(Boolean);
      if (why) faults.set(kind(element), `${name(element)} ${why}`);
      const crowded = element.clientHeight < Math.min(element.scrollHeight, innerHeight / 3);
      if (crowded && element.matches(".screen-scroll, .dialog-body")) {
        faults.set(element, `${kind(element)} has under a third of the screen`);
      }
    }
    return [...faults.values()];
  }

  const PAINT = ["color", "backgroundColor", "backgroundImage", "boxShadow", "border", "outline"];
  const SHAPE = ["display", "opacity", "font", "textDecoration", "content", "transform", "fill"];

  const looks = (element) =>
    [element, ...element.querySelectorAll("*")]
      .slice(0, 12)
      .flatMap((each) => [null, "::before", "::after"].map((part) => getComputedStyle(each, part)))
      .map((style) => [...PAINT, ...SHAPE].map((property) => style[property]))
      .join();

  /** All that the page says by paint alone: a state's look, and a shape that has no words. */
  function signs() {
    const found = new Map();
    for (const element of shown().filter((each) => !each.closest(".blitz, .duel"))) {
      // A deck's ink only repeats the name that it is on.
      const marks = element.getAttributeNames().filter((m) => STATES.test(m) && m !== "data-deck");
      for (const mark of marks) {
        const sign = `${kind(element)}[${mark}]`;
        if (found.get(sign)) continue;
        const [value, before] = [element.getAttribute(mark), looks(element)];
        element.removeAttribute(mark);
        found.set(sign, looks(element) !== before);
        element.setAttribute(mark, value);
      }
      const style = getComputedStyle(element);
      if (element.matches("input") ? style.appearance === "none" : !element.hasChildNodes()) {
        const kept = style.forcedColorAdjust === "none" || !matchMedia("(forced-colors)").matches;
        const filled = !style.backgroundColor.endsWith(", 0)") && kept;
        const lined = style.outlineStyle !== "none" || style.borderStyle !== "none";
        found.set(kind(element), filled || lined || style.backgroundImage !== "none");
      }
    }
    return [...found].filter(([, shows]) => shows).map(([sign]) => sign);
  }

  window.ownSettings = { misfits, signs };
})();
