"""Drawing a new room's code."""

import secrets

from app.people.typed_text import CODE_ALPHABET, CODE_LENGTH


def new_code() -> str:
    return "".join(secrets.choice(CODE_ALPHABET) for _ in range(CODE_LENGTH))
