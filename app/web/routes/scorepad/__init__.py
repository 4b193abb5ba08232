"""The scorepad, for Dutch Blitz played with real cards. Only its keeper writes on it."""

from fastapi import APIRouter

from app.web.routes.scorepad import page, sync

router = APIRouter()
for part in (sync, page):
    router.include_router(part.router)
