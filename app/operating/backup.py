"""A copy of a SQLite file in use. Any schema will do, since a backup comes before an upgrade."""

import os
import sqlite3
import tempfile
from contextlib import closing
from pathlib import Path

from app.operating.opening import check_exists
from app.operating.terminal import Refused, confirm, counted, tell
from app.store.db.database import Database

_OURS = {"alembic_version", "players", "rooms", "games"}
_COMPANIONS = ("-wal", "-shm", "-journal", ".lock")


def back_up(url: str, file: Path, yes: bool) -> None:
    source = Database(url).file
    if source is None:
        raise Refused(
            "This database is PostgreSQL. Back it up with `pg_dump --format=custom`, or copy it "
            "to a new file with `blitz-table copy-database sqlite:///backup.sqlite3`."
        )
    try:
        check_exists(source)
        source, target = source.resolve(), Path(os.path.realpath(file.expanduser()))
        _check_target(source, target)
        games = _copy(source, target, yes)
    except (OSError, sqlite3.Error) as error:
        cause = getattr(error, "strerror", None) or error
        raise Refused(f"Cannot back {source} up to {file}: {cause}.") from None
    tell(f"Backed up {counted(games, 'game')} from {source} to {target}")


def _check_target(source: Path, target: Path) -> None:
    own = {source, *(Path(f"{source}{ending}") for ending in _COMPANIONS)}
    if target in own or (target.exists() and target.samefile(source)):
        raise Refused(f"{target} is the database's own file. Choose another.")
    if target.exists() and not target.is_file():
        raise Refused(f"{target} is not a file. Name one, such as backup.sqlite3.")
    if Path(f"{target}-wal").exists():
        raise Refused(f"{target} is a database in use, or was not closed. Choose another file.")


def _copy(source: Path, target: Path, yes: bool) -> int:
    """Made beside the target, and put in its place only when whole. Returns how many games."""
    with tempfile.TemporaryDirectory(prefix=".backup-", dir=target.parent) as folder:
        draft = Path(folder) / "draft"
        draft.touch(0o600)  # a room's code is all that it takes to get in
        with _opened(source, "mode=rw") as live:
            if not _tables(live) >= _OURS:
                raise Refused(f"{source} is not a Blitz Table database. Check DATABASE_URL.")
            live.execute("VACUUM INTO ?", [str(draft)])
        with _opened(draft, "immutable=1") as copy:
            if copy.execute("PRAGMA quick_check").fetchone() != ("ok",):
                raise sqlite3.DatabaseError("the copy is damaged")
            if target.exists():
                _check_replaceable(target, copy, yes)
            games: int = copy.execute("SELECT count(*) FROM games").fetchone()[0]
        with draft.open("rb+") as written:
            os.fsync(written.fileno())
        draft.replace(target)
    return games


def _check_replaceable(target: Path, copy: sqlite3.Connection, yes: bool) -> None:
    """An earlier backup of the same database is, and so is an empty file."""
    with _opened(target, "immutable=1") as old:
        try:
            tables = _tables(old)
        except sqlite3.DatabaseError:
            tables = None
        if tables == set():
            return
        if tables is None or not tables >= _OURS:
            confirm(f"{target} is not a backup of Blitz Table, and would be overwritten.", yes)
            return
        kept = [
            copy.execute("SELECT count(*) FROM games WHERE id = ?", game).fetchone()[0]
            for game in old.execute("SELECT id FROM games")
        ]
    if kept and not any(kept):
        confirm(
            f"{target} would be overwritten, and none of its games is in this database. "
            "Check DATABASE_URL.",
            yes,
        )


def _opened(file: Path, how: str) -> closing[sqlite3.Connection]:
    return closing(sqlite3.connect(f"{file.as_uri()}?{how}", uri=True, timeout=10))


def _tables(connection: sqlite3.Connection) -> set[str]:
    return {name for (name,) in connection.execute("SELECT tbl_name FROM sqlite_master")}
