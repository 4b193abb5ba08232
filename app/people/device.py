"""Enough about a device for its owner to tell it from their others, and no more."""

from collections.abc import Mapping
from dataclasses import dataclass

# The first match counts, since most browsers also claim to be the ones after them.
_BROWSERS = {
    "Facebook": ("FBAN/", "FBAV/"),
    "Instagram": ("Instagram",),
    "WeChat": ("MicroMessenger",),
    "Edge": ("Edg/", "EdgA/", "EdgiOS/"),
    "Opera": ("OPR/",),
    "Samsung Internet": ("SamsungBrowser/",),
    "Firefox": ("Firefox/", "FxiOS/"),
    "Chrome": ("Chrome/", "CriOS/"),
    "Safari": ("Safari/",),
}
_SYSTEMS = {
    "iPhone": ("iPhone",),
    "iPad": ("iPad",),
    "Android": ("Android",),
    "Chromebook": ("CrOS",),
    "Windows": ("Windows",),
    "Mac": ("Macintosh",),
    "Linux": ("Linux",),
}


@dataclass(frozen=True, slots=True)
class DeviceKind:
    browser: str | None = None
    system: str | None = None


def kind_of_device(user_agent: str) -> DeviceKind:
    def first_of(names: Mapping[str, tuple[str, ...]]) -> str | None:
        found = (name for name, marks in names.items() if any(m in user_agent for m in marks))
        return next(found, None)

    return DeviceKind(first_of(_BROWSERS), first_of(_SYSTEMS))
