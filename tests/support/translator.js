// Imitates a browser's translator: it joins neighbouring text nodes, swaps each for <font> elements
// that hold the text «like this», and does the same to whatever appears later.
(() => {
  function translate() {
    const walker = document.createTreeWalker(document.body, NodeFilter.SHOW_TEXT);
    const parents = new Set();
    while (walker.nextNode()) parents.add(walker.currentNode.parentElement);
    for (const parent of parents) {
      if (!parent.translate || parent.closest("font, script, noscript, select, svg")) continue;
      parent.normalize();
      for (const node of [...parent.childNodes]) {
        if (node.nodeType !== Node.TEXT_NODE || !node.data.trim()) continue;
        const outer = document.createElement("font");
        outer.appendChild(document.createElement("font")).append(`«${node.data}»`);
        parent.insertBefore(outer, node);
        node.remove();
      }
    }
  }

  addEventListener("DOMContentLoaded", () => setInterval(translate, 40));
})();
