// Styles that a page fetches only with the code that needs them.

const asked = new Map<string, Promise<unknown>>();

/** `sheet` comes from `import sheet from "./x.css?later"`. Resolves once its rules apply. */
export function loadStyles(sheet: string): Promise<unknown> {
  const loading =
    asked.get(sheet) ??
    new Promise((onload, reject) => {
      const link = Object.assign(document.createElement("link"), {
        rel: "stylesheet",
        href: new URL(sheet, import.meta.url).href,
        onload,
        onerror() {
          asked.delete(sheet);
          link.remove();
          reject(new Error(`${sheet} did not load`));
        },
      });
      document.head.append(link);
    });
  asked.set(sheet, loading);
  return loading;
}
