"""For load balancers and monitoring."""

import time

from fastapi import APIRouter, HTTPException, Request, Response
from prometheus_client import CONTENT_TYPE_LATEST, generate_latest

from app.web.services import App

router = APIRouter(tags=["operations"])


@router.get("/healthz")
async def healthy() -> dict[str, str]:
    """The process is up. An outage of the database is no reason to restart it."""
    return {"status": "ok"}


@router.get("/readyz")
async def ready(app: App) -> dict[str, str]:
    """The node can take new rooms."""
    if app.node.stopping:
        raise HTTPException(503, "Stopping.")
    if not app.node.lease.is_healthy(time.monotonic()):
        raise HTTPException(503, "The database is away.")
    return {"status": "ready"}


@router.get("/metrics", response_class=Response)
async def metrics(request: Request) -> Response:
    """For a scraper that asks the node itself. Whatever came through a proxy is the public."""
    if "x-forwarded-for" in request.headers:
        raise HTTPException(404, "Metrics are not served through a proxy.")
    return Response(generate_latest(), media_type=CONTENT_TYPE_LATEST)
