"""A recovery key: 80 random bits, as 16 characters that survive being copied by hand."""

import re

from app.people.typed_text import letters_and_digits

KEY_BITS = 80

_ALPHABET = "0123456789ABCDEFGHJKMNPQRSTVWXYZ"  # Crockford's base 32
_LENGTH = KEY_BITS // 5
# Latin letters that no key has, then the Cyrillic and Greek ones that no room's code has.
_LOOK_ALIKES = str.maketrans("OILUОВІЅЈΟΒΙΖ", "011V0B1SJ0B1Z")


def key_from(bits: int) -> str:
    return _grouped("".join(_ALPHABET[bits >> 5 * place & 31] for place in range(_LENGTH)))


def read_key(typed: str) -> str | None:
    """The key as it was shown, or None if this cannot be one."""
    key = letters_and_digits(typed).translate(_LOOK_ALIKES)
    return _grouped(key) if re.fullmatch(f"[{_ALPHABET}]{{{_LENGTH}}}", key) else None


def _grouped(key: str) -> str:
    return "-".join(re.findall("....", key))
