"""Socket.IO's event and acknowledgement packets, on the default namespace."""

import json
import re
from collections.abc import Callable
from functools import cache

import msgspec

from app.protocol.messages import Ack
from app.web.sockets.wire import text_frame
from app.words.language import Language

CONNECT = "40"
DISCONNECT = "41"
CONNECT_ERROR = "44"
GOODBYES = ("1", DISCONNECT)  # Engine.IO's and Socket.IO's
PONG = "3"

MOVE = '42["move",'  # how a move usually starts

_EVENT = "42"
_ACK = re.compile("[0-9]{1,15}")
_decode = msgspec.json.Decoder().decode


class Event(msgspec.Struct):
    name: str
    data: object
    ack: str  # empty if no acknowledgement is wanted


def event_frame(name: str, data: msgspec.Struct, language: Language) -> bytes:
    return text_frame(b"42" + _encoder(language)((name, data)))


def ack_frame(ack: str, data: Ack, language: Language) -> bytes:
    return text_frame(b"43" + ack.encode() + _encoder(language)((data,)))


def read_event(text: str) -> Event | None:
    start = text.find("[")
    ack = text[len(_EVENT) : start]
    if start < 0 or not text.startswith(_EVENT) or (ack and not _ACK.fullmatch(ack)):
        return None
    parts = _read_json(text[start:])
    if isinstance(parts, list) and parts and isinstance(parts[0], str):
        return Event(parts[0], parts[1] if len(parts) > 1 else None, ack)
    return None


def read_move(text: str) -> list[object] | None:
    """Of a packet that starts with `MOVE`: that name, and at least one more part."""
    parts = _read_json(text[len(_EVENT) :])
    return parts if isinstance(parts, list) else None


def read_connect(text: str) -> str | None:
    """The packet with nothing but the parts of `auth` that are used, or None if it is not one."""
    if not text.startswith(CONNECT):
        return None
    auth = _read_json(text[len(CONNECT) :])
    given = auth if isinstance(auth, dict) else {}
    texts = {
        key: given[key]
        for key in ("room", "token", "screen_pass", "claim", "knock_as")
        if isinstance(given.get(key), str)
    }
    switches = {key: given.get(key) is True for key in ("watch", "named", "ask_first")}
    return CONNECT + json.dumps({"room": "", **texts, **switches})


@cache
def _encoder(language: Language) -> Callable[[object], bytes]:
    return msgspec.json.Encoder(enc_hook=language.say).encode


def _read_json(text: str) -> object:
    try:
        try:
            return _decode(text)
        except msgspec.DecodeError:
            # A move with NaN in it is still owed an answer by id. Half a surrogate pair could
            # not be sent back, so it becomes a question mark.
            loose = json.dumps(json.loads(text), ensure_ascii=False)
            return json.loads(loose.encode(errors="replace"))
    except (ValueError, RecursionError):
        return None
