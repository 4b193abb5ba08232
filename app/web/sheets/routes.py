"""Every route of this package."""

from fastapi import APIRouter

from app.web.sheets import games, history, identity, scorepad

router = APIRouter()
for part in (games, history, identity, scorepad):
    router.include_router(part.router)
