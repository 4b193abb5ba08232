"""What a starting server tells whoever started it."""

import sys

from app.settings import Settings
from app.web.context.addresses import reach
from app.web.views.qr import qr_code

EVERY_INTERFACE = ("0.0.0.0", "::")


def announce(settings: Settings, host: str, port: int, lan_addresses: list[str]) -> None:
    own = "127.0.0.1" if host in EVERY_INTERFACE else f"[{host}]" if ":" in host else host
    print(f"Blitz Table is at http://{own}:{port}{settings.sub_path}")
    if shared := [settings.public_url] if settings.public_url else lan_addresses:
        best, *others = shared
        print(f"On phones, open {best}")
        can_draw = (sys.stdout.encoding or "").lower().startswith("utf")
        qr_code(best).terminal(compact=can_draw, border=2)
        if others:
            print(f"If that does not open, try {' or '.join(others)}")
            print("Open the one that works on this machine too, and invitations will carry it.")
    elif reach(f"http://{own}") == "machine" and host not in EVERY_INTERFACE:
        print("Only this machine can reach it. Add --lan to let phones on your network in.")
    sys.stdout.flush()
