"""Reading this site's own cookies."""

from starlette.requests import HTTPConnection, cookie_parser

LONGEST_AGE_S = 400 * 24 * 3600  # that browsers allow


def own_cookie(request: HTTPConnection, name: str) -> str | None:
    """A site at the host's root may have a cookie of this name too. The longer path comes first."""
    cookies = map(cookie_parser, ";".join(request.headers.getlist("cookie")).split(";"))
    return next((cookie[name] for cookie in cookies if name in cookie), None)
