// How Preact draws words. A page that uses Preact imports this once.
import { type ComponentChildren, Fragment, h, options, type VNode } from "preact";
import { aroundNames, hasNames, unmarked } from "./names";
import { pastTranslator, watchForTranslator } from "./translator";

const TEXT_ONLY = /^(option|textarea|text|title)$/;

function withNameElements(children: ComponentChildren): ComponentChildren {
  if (Array.isArray(children)) return children.map(withNameElements);
  if (typeof children !== "string" || !hasNames(children)) return children;
  const pieces = aroundNames(children, (name) => h("bdi", { translate: false }, name));
  // A flex or grid parent would lay a sentence's pieces out one by one.
  return pieces.length > 1 ? h("span", null, pieces) : pieces[0];
}

options.vnode = (vnode) => {
  const { type, props } = vnode as VNode<Record<string, unknown>>;
  if (typeof type === "string" ? TEXT_ONLY.test(type) : type !== Fragment) return;
  if (props.children) props.children = withNameElements(props.children);
  if (type === "bdi") props.translate ??= false;
  const label = props["aria-label"];
  if (typeof label === "string") props["aria-label"] = unmarked(label);
};

options.debounceRendering = (draw) => queueMicrotask(() => pastTranslator(draw));
watchForTranslator();
