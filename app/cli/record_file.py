"""Reading a round record from a file, however an editor or a shell has saved it."""

import json
from pathlib import Path

from app.games.about import BadInput, Json
from app.games.catalog import GAMES
from app.games.game import Replay
from app.games.reading import as_written

MOST_BYTES = 5 * 1024 * 1024


def replay_file(path: Path) -> Replay:
    record = read_record(path)
    name = record.get("game")
    if not isinstance(name, str) or name not in GAMES:
        games = " or ".join(f'"{game}"' for game in GAMES)
        raise BadInput(f'This is not a round record: its "game" must be {games}.')
    return GAMES[name].replay(record)


def read_record(path: Path) -> Json:
    try:
        with path.open("rb") as file:
            data = file.read(MOST_BYTES + 1)
    except OSError as fault:
        raise BadInput(f"The file cannot be read: {fault.strerror}.") from None
    if len(data) > MOST_BYTES:
        raise BadInput("The file is too large: a record is at most 5 MB.")
    record = _parse(data)
    if not isinstance(record, dict):
        raise BadInput("This is not a round record: it must be one JSON object.")
    return record


def _parse(data: bytes) -> object:
    try:
        # Given bytes, this takes UTF-8 and UTF-16, with or without a byte order mark.
        return json.loads(data, parse_float=lambda text: as_written(float(text)))
    except UnicodeDecodeError:
        raise BadInput("The file is not UTF-8 or UTF-16 text, or is cut off.") from None
    except json.JSONDecodeError as fault:
        if not fault.doc.strip():
            raise BadInput("The file is empty.") from None
        raise BadInput(f"The file is not valid JSON, or is cut off. {fault}.") from None
    except RecursionError:
        raise BadInput("The file is nested too deeply to be a round record.") from None
    except ValueError:
        raise BadInput("The file holds a number with too many digits.") from None
