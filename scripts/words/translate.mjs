// An esbuild plugin that puts a catalog's sentences where the English ones stand. A page then
// carries its own words alone, in one language, and has nothing to fetch or wait for.
import { readFileSync } from "node:fs";
import { po } from "gettext-parser";
import { callsIn } from "./calls.mjs";

export function translateWith(catalogPath) {
  const { headers, translations } = po.parse(readFileSync(catalogPath));

  function formsOf(message) {
    const [, context = "", english] = message.match(/^(?:([a-z ]+)\|)?(.*)/s);
    const entry = translations[context]?.[english];
    const usable = entry?.msgstr.every(Boolean) && !entry.comments?.flag?.includes("fuzzy");
    return usable ? entry.msgstr : null;
  }

  function translated(source, path) {
    let result = source;
    for (const { messages, start, end } of [...callsIn(source, path)].sort(lastFirst)) {
      const [first, ...others] = formsOf(messages[0]) ?? [];
      if (!first) continue;
      const given = messages.length === 1 ? [first] : [first, others];
      result = result.slice(0, start) + JSON.stringify(given).slice(1, -1) + result.slice(end);
    }
    return result;
  }

  // gettext's rule is written in C, which for this much is also JavaScript.
  const [, rule] = headers["Plural-Forms"].match(/plural=([n\d\s!=<>%&|?:()]+)/);
  const language = `
    export const LOCALE = ${JSON.stringify(headers.Language.replace("_", "-"))};
    export const pluralForm = (n) => Number(${rule});`;

  return {
    name: "translate",
    setup(bundler) {
      bundler.onLoad({ filter: /static.src.words.language\.ts$/ }, () => ({ contents: language }));
      bundler.onLoad({ filter: /static.src.*\.tsx?$/ }, ({ path }) => ({
        contents: translated(readFileSync(path, "utf8"), path),
        loader: "default",
      }));
    },
  };
}

const lastFirst = (a, b) => b.start - a.start;
