"""A copy of a browser's own settings, in a cookie. The server keeps none of it.

After a week away Safari clears whatever a script stored, but not what a server set.
"""

import json
from typing import Annotated
from urllib.parse import quote

from fastapi import APIRouter, Request, Response
from pydantic import BaseModel, Field

from app.web.context.services import App
from app.web.http.cookies import set_cookie

router = APIRouter(tags=["players"])

COOKIE = "blitz_preferences"

_Word = Annotated[str, Field(pattern=r"^[A-Za-z0-9_-]{0,30}$")]


class Preferences(BaseModel):
    chosen: dict[_Word, bool | _Word] = Field(max_length=30, description="All but the defaults.")


@router.put("/api/preferences", status_code=204)
async def keep_preferences(
    body: Preferences, request: Request, response: Response, app: App
) -> None:
    """For a page, which reads the cookie back if its local storage has been cleared."""
    value = quote(json.dumps(body.chosen, separators=(",", ":")))
    set_cookie(request, response, app.settings, COOKIE, value, for_scripts=True)
