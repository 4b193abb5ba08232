"""Where the files that are not Python modules live: inside the wheel, or around a checkout."""

import zipfile
from pathlib import Path

_PACKAGE = Path(__file__).parent
_IN_WHEEL = (_PACKAGE / "bundled").is_dir()
_ROOT = _PACKAGE / "bundled" if _IN_WHEEL else _PACKAGE.parent

STATIC = zipfile.Path(_ROOT / "pages.zip") if _IN_WHEEL else _ROOT / "static" / "dist"
TEMPLATES = _ROOT / "templates"
MIGRATIONS = _ROOT / "migrations"
LOCALES = _ROOT / "locales"
