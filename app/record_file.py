"""Reading a round record from a file, however an editor or a shell has saved it."""

import codecs
import json
import re
from pathlib import Path
from typing import NoReturn

from app.games.about import BadInput, Json
from app.games.catalog import GAMES
from app.games.game import Replay

MOST_BYTES = 5 * 1024 * 1024
CUT_OFF = "The file is cut off: it ends in the middle of the record."
# What is left of a file that stops inside a number, a literal or an escape.
HALF_A_TOKEN = re.compile(r"|-|\.|[eE][-+]?|t|tr|tru|f|fa|fal|fals|n|nu|nul|u[0-9a-fA-F]{0,4}")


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
    record = _parse(_decode(data))
    if not isinstance(record, dict):
        raise BadInput("This is not a round record: it must be one JSON object.")
    return record


def _decode(data: bytes) -> str:
    decoder = codecs.getincrementaldecoder(json.detect_encoding(data))()
    try:
        # Not final: half a character at the end is a file cut off, which the parser then finds.
        return decoder.decode(data)
    except UnicodeError:
        raise BadInput("The file is not UTF-8 or UTF-16 text. Save it as UTF-8.") from None


def _parse(text: str) -> object:
    text = text.rstrip()
    if not text:
        raise BadInput("The file is empty.")
    try:
        return json.loads(text, parse_constant=_refuse_constant)
    except json.JSONDecodeError as fault:
        stopped = fault.msg.startswith("Unterminated") or HALF_A_TOKEN.fullmatch(text, fault.pos)
        if stopped and text.lstrip().startswith("{"):
            raise BadInput(CUT_OFF) from None
        problem = fault.msg.removesuffix(" at")
        where = f"line {fault.lineno}, column {fault.colno}"
        raise BadInput(f"The file is not valid JSON: {problem} at {where}.") from None
    except RecursionError:
        raise BadInput("The file is nested too deeply to be a round record.") from None
    except BadInput:
        raise
    except ValueError:
        raise BadInput("The file holds a number with too many digits.") from None


def _refuse_constant(name: str) -> NoReturn:
    raise BadInput(f"The file is not valid JSON: {name} is not a number.")
