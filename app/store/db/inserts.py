"""Inserts that bear being repeated, each built once: building one costs more than running it."""

from functools import cache
from typing import Any

from sqlalchemy import Insert
from sqlalchemy.dialects import postgresql, sqlite
from sqlalchemy.ext.asyncio import AsyncConnection

_DIALECTS: dict[str, Any] = {"postgresql": postgresql, "sqlite": sqlite}


def insert_or_skip(connection: AsyncConnection, model: type) -> Insert:
    return _build(connection.dialect.name, model, ())


def insert_or_update(connection: AsyncConnection, model: type, *columns: str) -> Insert:
    """A row that has the same primary key gets these columns' new values."""
    return _build(connection.dialect.name, model, columns)


@cache
def _build(dialect: str, model: type, columns: tuple[str, ...]) -> Insert:
    insert: postgresql.Insert | sqlite.Insert = _DIALECTS[dialect].insert(model)
    key = [column.name for column in insert.table.primary_key]
    changes = {name: insert.excluded[name] for name in columns if name not in key}
    if not changes:
        return insert.on_conflict_do_nothing()
    return insert.on_conflict_do_update(index_elements=key, set_=changes)
