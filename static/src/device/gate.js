// Written into every page, and run before any other script. It is ES5, for browsers of any age,
// and only what document.write() adds is sure to come ahead of the page's modules.
// biome-ignore-all lint/complexity/useOptionalChain: ES5 has none
// biome-ignore-all lint/style/useTemplate: nor those
if (
  // Safari gives no version inside other apps. This came with 15.
  !(window.CSS && CSS.supports("aspect-ratio", "1")) ||
  /(Chrome|Firefox)\/(\d|[1-8]\d|9[0-3])\./.test(navigator.userAgent)
) {
  document.documentElement.className = "too-old";
  // Half a room would take a seat that nobody could play.
  document.write('<meta http-equiv="Content-Security-Policy" content="script-src \'none\'">');
} else if (!window.HTMLDialogElement || !window.structuredClone) {
  document.write('<link rel="stylesheet" href="' + document.currentScript.dataset.styles + '">');
  document.write('<script src="' + document.currentScript.dataset.script + '"></script>');
}
