// The oldest browsers that the pages run on, and what MDN's compatibility data says of them.
// static/src/device/gate.js turns older ones away.

/** As esbuild names them. */
export const TARGET = ["safari15", "ios15", "chrome94"];

/** As MDN names them. */
const OLDEST = { safari: 15, safari_ios: 15, chrome: 94, chrome_android: 94 };

const version = (text) => Number.parseFloat(String(text).replace("≤", ""));

/** Those that lack an entry of the data, or have it only under a prefix other than `prefix`. */
export function lacking(entry, prefix) {
  const support = entry?.__compat?.support;
  if (!support) return [];
  const has = ([browser, oldest]) =>
    [support[browser]]
      .flat()
      .filter(
        (way) => !way.flags && !way.alternative_name && [undefined, prefix].includes(way.prefix),
      )
      .some(
        (way) => version(way.version_added) <= oldest && !(version(way.version_removed) <= oldest),
      );
  return Object.entries(OLDEST)
    .filter((each) => !has(each))
    .map((each) => each.join(" "));
}

/** For a name that may mean any of several entries: it is enough that one of them is there. */
export function lackingAll(entries, prefix) {
  const [first = [], ...others] = entries.filter(Boolean).map((entry) => lacking(entry, prefix));
  return first.filter((browser) => others.every((each) => each.includes(browser)));
}
