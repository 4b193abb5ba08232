"""Whether a file is on a disk that goes when its container or machine does."""

import os
from pathlib import Path

_MOUNTS = Path("/proc/self/mounts")
_FLEETING_KINDS = {"overlay", "fuse-overlayfs", "fuse.fuse-overlayfs", "aufs", "tmpfs", "ramfs"}
# Set by platforms that make the root disk afresh at each deploy, whatever its kind.
_PLATFORMS = ("RENDER", "FLY_APP_NAME", "RAILWAY_PROJECT_ID", "K_SERVICE")


def will_vanish(file: Path) -> bool:
    if "DYNO" in os.environ:  # Heroku has no lasting disk at all
        return True
    try:
        mounts = [line.split() for line in _MOUNTS.read_text(errors="replace").splitlines()]
    except OSError:
        return False
    kinds = {Path(place.replace(r"\040", " ")): kind for _, place, kind, *_ in mounts}
    disk = next((folder for folder in file.resolve().parents if folder in kinds), Path("/"))
    on_a_platform = any(name in os.environ for name in _PLATFORMS)
    return kinds.get(disk) in _FLEETING_KINDS or (on_a_platform and disk == Path("/"))
