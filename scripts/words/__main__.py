"""`python -m scripts.words [CODE...]` updates every catalog, and starts any that is named."""

import sys
from pathlib import Path

from scripts.words.calls import calls_under
from scripts.words.catalog import faults_in_calls, faults_in_translations, generated_files
from scripts.words.translations import gaps, read, real_catalogs, started, updated

ROOT = Path(__file__).parents[2]
LOCALES = ROOT / "locales"

calls = calls_under(ROOT)
if faults := list(faults_in_calls(calls)):
    sys.exit("\n".join(faults))
files = generated_files(calls)
for name, contents in files.items():
    (LOCALES / name).write_bytes(contents)

for code in sys.argv[1:]:
    if not (path := LOCALES / f"{code}.po").exists():
        path.write_bytes(started(code))
template = read(files["messages.pot"])
for path in real_catalogs(LOCALES):
    path.write_bytes(contents := updated(path.read_bytes(), template))
    catalog = read(contents)
    if left := [*gaps(catalog, template), *faults_in_translations(catalog)]:
        print(f"{path.name} has {len(left)} to translate or correct, such as {left[0]}")
