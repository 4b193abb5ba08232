// A browser's translator swaps text nodes for <font> elements of its own, and Preact would go on
// writing to the nodes that have left the page. So they are put back for as long as it draws.
// Afterwards a translation stays only where nothing changed, and the translator does the rest again.

/** An element's children, each with its text if it is a text node. */
type Children = [node: Node, text: string | null][];

/** Each element that the translator has been at, as it was drawn. */
const asDrawn = new Map<Node, Children>();
let observer: MutationObserver | undefined;
let drawing = false;

const isTranslation = (node: Node): boolean => node.nodeName === "FONT";

const childrenOf = (parent: Node): Children =>
  [...parent.childNodes].map((node) => [node, node.nodeValue]);

export function watchForTranslator(): void {
  observer = new MutationObserver(note);
  observer.observe(document.body, { subtree: true, childList: true, characterDataOldValue: true });
}

function note(records: MutationRecord[]): void {
  for (const { target, addedNodes } of records) {
    if (!isTranslation(target) && !asDrawn.has(target) && [...addedNodes].some(isTranslation)) {
      asDrawn.set(target, childrenBefore(records, target));
    }
  }
}

/** A translator also joins neighbouring texts, and moves elements to suit its grammar. */
function childrenBefore(records: MutationRecord[], parent: Node): Children {
  const nodes: Node[] = [...parent.childNodes];
  const texts = new Map<Node, string | null>();
  for (const record of [...records].reverse()) {
    const { target, previousSibling, addedNodes, removedNodes } = record;
    if (record.type === "characterData") texts.set(target, record.oldValue);
    if (target !== parent) continue;
    const at = previousSibling ? nodes.indexOf(previousSibling) + 1 : 0;
    nodes.splice(at, addedNodes.length, ...removedNodes);
  }
  return nodes.map((node) => [node, texts.get(node) ?? node.nodeValue]);
}

/** Moves no more than it must, since a moved element loses the focus. Other children stay. */
function arrange(parent: Node, children: Children): void {
  let next: Node | null = null;
  for (const [node, text] of [...children].reverse()) {
    const late = next && node.compareDocumentPosition(next) & Node.DOCUMENT_POSITION_PRECEDING;
    if (late || node.parentNode !== parent) parent.insertBefore(node, next);
    if (node.nodeValue !== text) node.nodeValue = text;
    next = node;
  }
}

/** Runs `draw` on the page as it was last drawn. */
export function pastTranslator(draw: () => void): void {
  if (drawing) {
    draw();
    return;
  }
  note(observer?.takeRecords() ?? []);
  const afterwards = [...asDrawn].map(([parent, drawn]) => putBack(parent, drawn));
  drawing = true;
  try {
    draw();
  } finally {
    drawing = false;
    for (const tidy of afterwards) tidy?.();
    observer?.takeRecords();
  }
}

/** Returns what gives the element its translation again, if that still holds after the drawing. */
function putBack(parent: Node, before: Children): (() => void) | undefined {
  const shown = childrenOf(parent);
  // Code that does without Preact may have rewritten the element, or taken a child from it.
  if (!parent.isConnected || !shown.some(([node]) => isTranslation(node))) {
    asDrawn.delete(parent);
    return undefined;
  }
  const drawn = before.filter(([node, text]) => text !== null || parent.contains(node));
  arrange(parent, drawn);
  return () => {
    const now = childrenOf(parent).filter(([node]) => !isTranslation(node));
    const same =
      now.length === drawn.length &&
      now.every(([node, text], at) => node === drawn[at]?.[0] && text === drawn[at]?.[1]);
    if (same) arrange(parent, shown);
    else asDrawn.delete(parent);
    const kept = new Set((same ? shown : now).map(([node]) => node));
    for (const node of [...parent.childNodes]) if (!kept.has(node)) node.remove();
  };
}
