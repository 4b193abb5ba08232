"""Puts the bundled pages, templates, migrations and catalogs into the wheel, under app/bundled/."""

import shutil
import subprocess
import tempfile
from pathlib import Path
from typing import Any

from hatchling.builders.hooks.plugin.interface import BuildHookInterface

_BUNDLED_FROM = [".npmrc", "package.json", "package-lock.json", "tsconfig.json"]
_COPIED = ["templates", "migrations", "locales"]
_STRAYS = shutil.ignore_patterns(".*", "__pycache__", "*~", "*.orig", "*.rej")


# How many type parameters the interface takes depends on hatchling's version.
class BundleHook(BuildHookInterface):  # type: ignore[type-arg]
    _workshop: tempfile.TemporaryDirectory[str] | None = None

    def dependencies(self) -> list[str]:
        return [] if self._has_node() else self.metadata.core.optional_dependencies["node"]

    def initialize(self, version: str, build_data: dict[str, Any]) -> None:
        if version == "editable":  # served from the checkout, where scripts/run bundles
            return
        # Built aside, so that nothing stale gets in and the checkout is left as it was.
        self._workshop = tempfile.TemporaryDirectory(prefix="blitz-build-")
        root, workshop = Path(self.root), Path(self._workshop.name)
        for name in _BUNDLED_FROM:
            shutil.copy(root / name, workshop)
        for name in ["scripts", "static/src", *_COPIED]:
            shutil.copytree(root / name, workshop / name, ignore=_STRAYS)

        _run(workshop, "npm", "ci", "--include=dev", "--ignore-scripts", "--no-audit", "--no-fund")
        _run(workshop, "node", "scripts/bundle.mjs")
        # Installed loose, so many small files would take three times the space.
        shutil.make_archive(str(workshop / "pages"), "zip", workshop / "static/dist")
        for name in ["pages.zip", *_COPIED]:
            build_data["force_include"][str(workshop / name)] = f"app/bundled/{name}"

    def finalize(self, version: str, build_data: dict[str, Any], artifact_path: str) -> None:
        if self._workshop:
            self._workshop.cleanup()

    def _has_node(self) -> bool:
        node = shutil.which("node")
        if node is None or shutil.which("npm") is None:
            return False
        return subprocess.run([node, "scripts/check-node.cjs"], cwd=self.root).returncode == 0


def _run(folder: Path, program: str, *arguments: str) -> None:
    # Looked up first, because Windows does not find npm.cmd by itself.
    subprocess.run([shutil.which(program) or program, *arguments], cwd=folder, check=True)
