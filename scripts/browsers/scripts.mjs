// The Web APIs and built-ins in a minified script that the oldest browsers lack.
// It has no types, so a member is known by its name alone: `x.roundRect` is whatever has one.
import { parse } from "@babel/parser";
import { isFunction, isReferenced, traverse } from "@babel/types";
import data from "@mdn/browser-compat-data" with { type: "json" };
import { transformSync } from "esbuild";
import { lacking, lackingAll, TARGET } from "./oldest.mjs";

const { builtins } = data.javascript;
const GLOBALS = { ...data.api.Window, ...data.api, ...builtins };
const INSTANCES = { document: "Document", navigator: "Navigator", performance: "Performance" };
const GLOBAL_OBJECTS = ["window", "globalThis", "self"];
/** The minifier's own names are no longer than this. */
const LONGEST_LOCAL = 2;

const MEMBERS = new Map();
for (const owner of [data.api, builtins, builtins.Intl].flatMap(Object.values)) {
  for (const [name, entry] of Object.entries(owner)) {
    MEMBERS.set(name, [...(MEMBERS.get(name) ?? []), entry]);
  }
}

const BUILT_IN = new Set(Object.values(builtins).flatMap(Object.keys));

const own = (object, name) => (Object.hasOwn(object ?? {}, name) ? object[name] : undefined);
const isMember = (node) => node?.type.endsWith("MemberExpression") && !node.computed;
const isCalled = (node, parent) => parent.callee === node;

function walk(code, visit) {
  traverse(parse(code, { sourceType: "module" }), (node, ancestors) =>
    visit(node, ancestors.at(-1)?.node, ancestors.at(-2)?.node),
  );
}

/** The names that these scripts give to fields and methods of their own. */
export function namesDefinedIn(scripts) {
  const [fields, methods] = [new Set(), new Set()];
  for (const code of scripts) {
    walk(code, (node, parent) => {
      const assigned = node.type === "AssignmentExpression" && isMember(node.left);
      const ours =
        assigned && (node.left.object.type === "ThisExpression" || isFunction(node.right));
      const name = ours
        ? node.left.property.name
        : parent?.type !== "ObjectPattern" && node.key?.name;
      if (!name) return;
      fields.add(name);
      if ([node, node.value, node.right].some((each) => isFunction(each))) methods.add(name);
    });
  }
  return { fields, methods };
}

/** `[feature, browsers]` for each use. */
export function lackedInScript(code, defined) {
  const found = [];
  walk(code, (node, parent, grandparent) => {
    if (node.type === "Identifier" && node.name.length > LONGEST_LOCAL) {
      if (isReferenced(node, parent, grandparent)) {
        found.push([node.name, lacking(own(GLOBALS, node.name))]);
      }
    } else if (isMember(node)) found.push(member(node, isCalled(node, parent), defined));
    else if (node.callee?.name === "RegExp") found.push(pattern(node.arguments));
  });
  return found.filter(([, browsers]) => browsers.length);
}

function member({ object, property: { name } }, called, { fields, methods }) {
  if (GLOBAL_OBJECTS.includes(object.name)) return [name, lacking(own(GLOBALS, name))];
  const owner = own(GLOBALS, own(INSTANCES, object.name) ?? object.name);
  const exact = own(owner, `${name}_static`) ?? own(owner, name);
  if (exact) return [`${object.name}.${name}`, lacking(exact)];
  // A field called `with` must not excuse every call of an array's `with`.
  const isOurs = (called && BUILT_IN.has(name) ? methods : fields).has(name);
  return [`.${name}${called ? "()" : ""}`, isOurs ? [] : lackingAll(MEMBERS.get(name) ?? [])];
}

/** esbuild turns a pattern that its target cannot read into a call, which fails when it is run. */
function pattern([source, flags]) {
  if (source?.type !== "StringLiteral") return ["", []];
  const literal = String(new RegExp(source.value, flags?.value));
  // esbuild holds out for the newest Unicode, but all of these read \p{…}.
  const supported = { "regexp-unicode-property-escapes": true };
  const lowered = (target) => transformSync(literal, { target, supported }).code.includes("RegExp");
  return [literal, TARGET.filter(lowered)];
}
