"""The checks that hold the TypeScript to its layers, and keep circles out of it, can fail."""

import shutil
import subprocess
from pathlib import Path

ROOT = Path(__file__).parents[1]
WRONG = {
    "ui/plain.ts": 'import { a } from "../room/page";',
    "ui/typed.ts": 'import type { A } from "../room/page";',
    "ui/inline.ts": 'type A = import("../room/page").A;',
    "ui/lazy.tsx": 'const a = <b onClick={() => import("../room")} />;',
    "ui/passed-on.ts": 'export * from "../room/page";',
    "ui/look.css": '@import "../room/look.css";',
    "games/duel/beside.ts": 'import "../blitz/table";',
    "games/named.ts": 'import "./blitz";',
    "unlisted/new.ts": "",
}
FINE = {
    "room/fine.ts": 'import "preact"; import "./page"; import "../ui/plain";',
    "words/fine.ts": 'import "../net/site";',
}


def write(folder, files):
    for name, code in files.items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_text(code)


def test_each_kind_of_import_from_above_or_beside_is_found(tmp_path):
    write(tmp_path, WRONG | FINE)
    command = ["node", "scripts/check-layers.mjs", tmp_path]
    check = subprocess.run(command, cwd=ROOT, capture_output=True, text=True)

    assert check.returncode == 1
    assert {line.split()[0] for line in check.stderr.splitlines()} == set(WRONG)


def test_a_circle_is_found_though_it_is_closed_by_a_type_and_a_lazy_import(tmp_path):
    shutil.copy(ROOT / "biome.json", tmp_path)
    circle = {
        "a.ts": 'import type { B } from "./b";\nexport type A = B;',
        "b.ts": 'export type B = 1;\nexport const later = () => import("./a");',
    }
    write(tmp_path, circle | {"package.json": "{}"})
    biome = ROOT / "node_modules/@biomejs/biome/bin/biome"
    command = ["node", biome, "lint", "--vcs-enabled=false", "--colors=off"]
    check = subprocess.run(command, cwd=tmp_path, capture_output=True, text=True)

    assert check.returncode == 1
    assert "noImportCycles" in check.stderr
