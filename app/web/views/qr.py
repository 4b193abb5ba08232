"""QR codes, for invitations, device links and the terminal."""

import io

import segno
from starlette.responses import Response


def qr_code(url: str) -> segno.QRCode:
    # Trying all eight masks would hold the event loop up, and any of them scans.
    return segno.make_qr(url, error="m", mask=2)


def qr_data_url(url: str) -> str:
    """For an address with a secret in it, which no request may carry."""
    return qr_code(url).svg_data_uri(light="#fff", omitsize=True)


def qr_picture(url: str) -> Response:
    picture = io.BytesIO()
    qr_code(url).save(picture, "svg", border=3, light="#fff", omitsize=True, xmldecl=False)
    return Response(picture.getvalue(), media_type="image/svg+xml")
