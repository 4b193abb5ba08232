"""Jinja pages."""

from fastapi import Request
from fastapi.responses import HTMLResponse
from jinja2 import Environment, FileSystemLoader, StrictUndefined

from app.paths import TEMPLATES
from app.web.assets import asset, build_id, manifest

templates = Environment(
    loader=FileSystemLoader(TEMPLATES),
    autoescape=True,
    auto_reload=False,
    undefined=StrictUndefined,
    trim_blocks=True,
    lstrip_blocks=True,
)
templates.globals.update(asset=asset, build_id=build_id, manifest=manifest)


def render(request: Request, template: str, status: int = 200, **context: object) -> HTMLResponse:
    page = templates.get_template(template).render(request=request, **context)
    return HTMLResponse(page, status, {"Cache-Control": "no-store"})
