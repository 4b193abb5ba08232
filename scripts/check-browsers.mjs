// Checks a bundle, libraries included, against the oldest browsers. See docs/develop/pages.md.
//   node scripts/check-browsers.mjs [FOLDER]
import { existsSync, readdirSync, readFileSync } from "node:fs";
import { extname, join } from "node:path";
import { transformSync } from "esbuild";
import { ALLOWED } from "./browsers/allowed.mjs";
import { TARGET } from "./browsers/oldest.mjs";
import { lackedInScript, namesDefinedIn } from "./browsers/scripts.mjs";
import { lackedInStyles } from "./browsers/styles.mjs";

const [folder = "static/dist"] = process.argv.slice(2);
const FROM_SERVER = "static/src/net/generated";
/** Polyfills name what is missing, since that is their job. */
const FILL = /^fill-/;

const read = (...path) => readFileSync(join(...path), "utf8");

/** Those that esbuild would have to rewrite the file for. */
function lackedSyntax(code, loader) {
  const written = (target) => transformSync(code, { loader, target, logLevel: "silent" }).code;
  const differs = (target) => {
    try {
      return written(target) !== written("esnext");
    } catch {
      return true;
    }
  };
  return differs(TARGET) ? [["syntax", TARGET.filter(differs)]] : [];
}

/** Other languages' bundles differ only in their sentences. */
function englishFiles() {
  if (!existsSync(join(folder, "manifest.json"))) return readdirSync(folder);
  const entries = Object.entries(JSON.parse(read(folder, "manifest.json")));
  const names = new Set(entries.filter(([name]) => !name.includes("/")).map(([, file]) => file));
  for (const name of names) {
    if (extname(name) !== ".js") continue;
    for (const [other] of read(folder, name).matchAll(/[\w-]+-[A-Z0-9]{8}\.(js|css)\b/g))
      names.add(other);
  }
  return [...names];
}

const files = englishFiles()
  .map((name) => ({ name, kind: extname(name).slice(1) }))
  .filter(({ kind }) => kind === "js" || kind === "css")
  .map((file) => ({ ...file, code: read(folder, file.name) }));
const scripts = files.filter(({ kind, name }) => kind === "js" && !FILL.test(name));
const defined = namesDefinedIn(scripts.map(({ code }) => code));
for (const name of readdirSync(FROM_SERVER)) {
  for (const [, field] of read(FROM_SERVER, name).matchAll(/(\w+)\??:/g)) defined.fields.add(field);
}

const faults = new Set();
for (const file of files) {
  const { name, kind, code } = file;
  const lacked = lackedSyntax(code, kind);
  if (kind === "css") lacked.push(...lackedInStyles(code));
  if (scripts.includes(file)) lacked.push(...lackedInScript(code, defined));
  for (const [feature, browsers] of lacked) {
    if (!ALLOWED.has(feature)) faults.add(`${name}: ${feature} is not in ${browsers.join(", ")}`);
  }
}
for (const fault of faults) console.error(fault);
if (faults.size) {
  console.error("Do without each, or give it a fallback: see scripts/browsers/allowed.mjs.");
  process.exit(1);
}
console.log(`${files.length} files suit ${TARGET.join(", ")}.`);
