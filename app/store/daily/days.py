"""The daily deal's calendar. A day is written 2026-12-25, and ends at midnight UTC."""

from datetime import UTC, date, datetime, time, timedelta

from app.store.db.models import utc_now

DAY = timedelta(days=1)
# How long after midnight a try that began before it can still be finished.
GRACE = timedelta(hours=1)


def today() -> str:
    return utc_now().date().isoformat()


def day_before(day: str) -> str:
    return (date.fromisoformat(day) - DAY).isoformat()


def end_of(day: str) -> datetime:
    return datetime.combine(date.fromisoformat(day) + DAY, time(), UTC)
