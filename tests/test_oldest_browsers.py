"""The check of the bundle against the oldest browsers tells what they lack from what they have."""

import subprocess

from tests.support.server import ROOT

LACKED = {
    "signal.js": ("fetch(a, {signal: AbortSignal.timeout(5)})", "AbortSignal.timeout"),
    "member.js": ("a.roundRect(0, 0, 1, 1)", ".roundRect()"),
    "array.js": ("a = {with: 1}; b.with(0, 1)", ".with()"),
    "static.js": ("Object.hasOwn(a, b)", "Object.hasOwn"),
    "global.js": ("new window.OffscreenCanvas(1, 1)", "OffscreenCanvas"),
    "segments.js": ("new Intl.Segmenter(); Promise.withResolvers()", "Promise.withResolvers"),
    "block.js": ("class A { static { b() } }", "syntax"),
    "behind.js": ('new RegExp("(?<=a)b")', "/(?<=a)b/"),
    "units.css": ("a { width: 5cqw }", "cqw"),
    "late.css": ("a { height: 9vh; height: calc(var(--b) * 1dvh) }", "dvh"),
    "mask.css": ("a { mask: url(b) }", "syntax"),
    "nested.css": ("a { & b { color: red } }", "syntax"),
    "mix.css": ("a { color: color-mix(in srgb, red, blue) }", "color-mix()"),
    "has.css": ("a:has(b) { color: red }", ":has"),
    "list.css": (
        "a:hover, a:focus-visible { color: red }",
        ":focus-visible beside other selectors",
    ),
    "scale.css": ("a { scale: 2 }", "scale"),
    "query.css": ("@container (min-width: 1px) { a { color: red } }", "@container"),
}
FINE = {
    "fine.js": "a?.flat() ?? new ResizeObserver(b); c.at(-1); d = {toSorted() {}}; d.toSorted()",
    "fine.css": "a { height: 9vh; height: 9dvh } @supports (scale: 2) { a:has(b) { scale: 2 } }",
}


def test_each_kind_of_lack_is_found_and_fallbacks_are_not(tmp_path):
    for name, code in ({name: code for name, (code, _) in LACKED.items()} | FINE).items():
        (tmp_path / name).write_text(code)
    command = ["node", "scripts/check-browsers.mjs", tmp_path]
    check = subprocess.run(command, cwd=ROOT, capture_output=True, text=True)

    assert check.returncode == 1
    for name, (_, feature) in LACKED.items():
        assert f"{name}: {feature} is not in" in check.stderr
    assert "fine." not in check.stderr
