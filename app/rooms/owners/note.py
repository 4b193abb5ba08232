"""The note that a host pins, as for the family's video call."""

import re

from pydantic import HttpUrl, ValidationError

from app.games.about import BadInput
from app.people.typed_text import clean_chat
from app.protocol.state import Note
from app.words.phrase import say, say_count

LINK_LENGTH = 1000

_SCHEME = re.compile(r"[a-z][a-z\d+-]*:(?!\d)", re.IGNORECASE)  # and not a host with its port


def clean_note(text: str, link: str | None) -> Note | None:
    """None if there is nothing in it."""
    text, link = text.strip(), (link or "").strip()
    if not text and not link:
        return None
    return Note(text and clean_chat(text), _clean_link(link) if link else None)


def _clean_link(typed: str) -> str:
    """As a browser would read it, so that what is shown is where it leads."""
    no_address = BadInput(say("That is not a web address. Copy the link again, and paste it here."))
    if len(typed.split()) > 1:  # a passcode pasted after it would become part of the path
        raise no_address
    has_scheme = _SCHEME.match(typed)
    try:
        url = HttpUrl(typed if has_scheme else f"https://{typed}")
    except ValidationError:
        raise no_address from None
    # What stands before an @ looks like the site, and is not.
    if url.username or url.password or not (has_scheme or "." in (url.host or "")):
        raise no_address
    if len(str(url)) > LINK_LENGTH:
        raise BadInput(
            say_count(
                "A link can have at most {count} character.",
                "A link can have at most {count} characters.",
                LINK_LENGTH,
            )
        )
    return str(url)
