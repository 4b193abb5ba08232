"""Reading and setting this site's own cookies."""

from starlette.requests import HTTPConnection, Request, cookie_parser
from starlette.responses import Response

from app.settings import Settings
from app.web.http.sub_path import site_path

TOKEN_COOKIE = "blitz_token"
LONGEST_AGE_S = 400 * 24 * 3600  # that browsers allow


def own_cookie(request: HTTPConnection, name: str) -> str | None:
    """A site at the host's root may have a cookie of this name too. The longer path comes first."""
    cookies = map(cookie_parser, ";".join(request.headers.getlist("cookie")).split(";"))
    return next((cookie[name] for cookie in cookies if name in cookie), None)


def set_cookie(
    request: Request,
    response: Response,
    settings: Settings,
    name: str,
    value: str,
    *,
    for_scripts: bool = False,
) -> None:
    """A lasting one. It cannot be `Secure` over a home network's plain http."""
    url = request.url
    secure = url.scheme == "https" or settings.public_origin == f"https://{url.netloc}"
    path = site_path(request, "/")
    response.set_cookie(
        name,
        value,
        LONGEST_AGE_S,
        path=path,
        httponly=not for_scripts,
        samesite="lax",
        secure=secure,
    )
