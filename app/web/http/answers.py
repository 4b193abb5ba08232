"""JSON in the reader's language. FastAPI's own encoding would leave every phrase in English."""

from collections.abc import Callable
from typing import Any

import msgspec
from fastapi import Request, Response
from pydantic import BaseModel

from app.web.http.language import language_of


def translated(request: Request, value: object) -> Any:
    """`value` as dicts, lists and plain text."""
    return msgspec.to_builtins(value, enc_hook=_plain_for(request))


def json_answer(request: Request, value: object, status: int = 200) -> Response:
    body = msgspec.json.encode(value, enc_hook=_plain_for(request))
    return Response(body, status, media_type="application/json")


def _plain_for(request: Request) -> Callable[[Any], object]:
    language = language_of(request)
    return lambda part: vars(part) if isinstance(part, BaseModel) else language.say(part)
