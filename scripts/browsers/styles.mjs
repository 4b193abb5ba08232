// What a stylesheet uses that the oldest browsers lack, with no fallback for them.
// A fallback is `@supports`, or the same property earlier in the rule, with or without -webkit-.
import data from "@mdn/browser-compat-data" with { type: "json" };
import { find, generate, parse, walk } from "css-tree";
import { lacking, lackingAll } from "./oldest.mjs";

const { properties, selectors, types, "at-rules": atRules } = data.css;
const ALIGNMENT = /^(align|justify|place)-/;

const UNITS = [
  [/^cq/, types.length.container_query_length_units],
  [/^sv/, types.length.viewport_percentage_units_small],
  [/^lv/, types.length.viewport_percentage_units_large],
  [/^dv/, types.length.viewport_percentage_units_dynamic],
];

/** Functions stand at any depth under `types`, as `color-mix()` does under `color`. */
const named = (name, tree = types) =>
  Object.entries(tree)
    .filter(([key]) => key !== "__compat")
    .flatMap(([key, entry]) => (key === name ? [entry] : named(name, entry)));

function inDeclaration({ property, value }) {
  const found = [[property, lacking(properties[property])]];
  walk(value, ({ type, name, unit }) => {
    if (type === "Function") found.push([`${name}()`, lackingAll(named(name))]);
    if (type === "Dimension") {
      const entry = UNITS.find(([family]) => family.test(unit))?.[1] ?? types.length[unit];
      found.push([unit, lacking(entry)]);
    }
    if (type === "Identifier") {
      const safely = name === "safe" && ALIGNMENT.test(property);
      const entry = safely ? properties["justify-content"].safe : properties[property]?.[name];
      // A value is no further fault where the property itself is missing.
      if (!found[0][1].length) found.push([`${property}: ${name}`, lacking(entry)]);
    }
  });
  return found;
}

function hasFallback(declaration, block) {
  const all = block?.children.toArray() ?? [];
  const before = all.slice(0, all.indexOf(declaration)).map(({ property }) => property);
  // With var() in it, a value is not found wanting until it has already replaced the earlier one.
  const late = find(declaration.value, ({ name }) => name === "var");
  const { property } = declaration;
  const overrides = before.includes(property) && !late && !property.startsWith("--");
  return overrides || before.includes(`-webkit-${property}`);
}

/** `[feature, browsers]` for each use. */
export function lackedInStyles(code) {
  const found = [];
  walk(parse(code, { parseCustomProperty: true }), function (node) {
    const { type, name } = node;
    if (type === "Atrule" && name === "supports") return walk.skip;
    if (type === "Atrule") found.push([`@${name}`, lacking(atRules[name])]);
    else if (type === "Feature") {
      found.push([`@media (${name})`, lacking(atRules.media[name])]);
    } else if (type === "PseudoClassSelector" || type === "PseudoElementSelector") {
      if (name.startsWith("-")) return; // meant for one engine
      const list = this.rule.prelude.children.toArray();
      // One selector that a browser does not know loses it the whole rule.
      const spoils = list.some((each) => !generate(each).includes(`:${name}`));
      found.push([`:${name}${spoils ? " beside other selectors" : ""}`, lacking(selectors[name])]);
    } else if (type === "Declaration" && !node.property.match(/^-\w/)) {
      if (!hasFallback(node, this.block)) found.push(...inDeclaration(node));
    }
  });
  return found.filter(([, browsers]) => browsers.length);
}
