"""Every route of this package."""

from fastapi import APIRouter

from app.web.sheets import games

router = APIRouter()
for part in (games,):
    router.include_router(part.router)
