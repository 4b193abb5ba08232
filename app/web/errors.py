"""A failure is one sentence: `detail` for a program, a page for a person."""

from fastapi import FastAPI, Request, Response
from fastapi.exceptions import RequestValidationError
from fastapi.responses import JSONResponse
from starlette.exceptions import HTTPException

from app.games.about import BadInput
from app.rooms.node import NodeFull
from app.store.database import DatabaseAway
from app.web.render import render


def handle_errors(app: FastAPI) -> None:
    for kind in (HTTPException, RequestValidationError, BadInput, NodeFull, DatabaseAway):
        app.add_exception_handler(kind, _answer)


async def _answer(request: Request, error: Exception) -> Response:
    failure = _as_http(error)
    wants_page = "text/html" in request.headers.get("accept", "")
    response: Response
    if wants_page and not request.url.path.startswith("/api/"):
        status = failure.status_code
        response = render(request, "error.html", status, code=status, detail=failure.detail)
    else:
        response = JSONResponse({"detail": failure.detail}, failure.status_code)
    response.headers.update(failure.headers or {})
    return response


def _as_http(error: Exception) -> HTTPException:
    match error:
        case HTTPException():
            return error
        case RequestValidationError():
            first = error.errors()[0]
            if first["type"] == "value_error":
                return HTTPException(422, first["msg"].removeprefix("Value error, "))
            if first["type"] == "json_invalid":
                return HTTPException(422, "The body is not valid JSON.")
            where = ".".join(str(part) for part in first["loc"][1:]) or first["loc"][0]
            return HTTPException(422, _printable(f"{where}: {first['msg']}"))
        case NodeFull():
            return HTTPException(429, str(error), {"Retry-After": "30"})
        case DatabaseAway():
            detail = "The database is away just now. Try again in a moment."
            return HTTPException(503, detail, {"Retry-After": "2"})
        case _:
            return HTTPException(422, _printable(str(error)))


def _printable(text: str) -> str:
    """JSON input can hold half a surrogate pair, which cannot be sent back."""
    return text.encode(errors="replace").decode()
