"""Logs: a JSON object a line, or plain lines on a terminal. Details go in `extra`."""

import json
import logging
import sys
from datetime import UTC, datetime

from app.settings import Settings

_BUILT_IN = {*vars(logging.makeLogRecord({})), "message", "color_message", "taskName"}


class _Formatter(logging.Formatter):
    def __init__(self, as_json: bool) -> None:
        super().__init__()
        self._as_json = as_json

    def format(self, record: logging.LogRecord) -> str:
        time = datetime.fromtimestamp(record.created, UTC).isoformat(timespec="milliseconds")
        level, event = record.levelname.lower(), record.getMessage()
        details = {key: value for key, value in vars(record).items() if key not in _BUILT_IN}
        trace = self.formatException(record.exc_info) if record.exc_info else ""
        if self._as_json:
            line = {"time": time, "level": level, "logger": record.name, "event": event, **details}
            return json.dumps(line | {"trace": trace} if trace else line, default=str)
        pairs = "".join(f" {key}={value!r}" for key, value in details.items())
        return f"{time} {level} {event}{pairs}\n{trace}".rstrip()


def set_up_logs(settings: Settings) -> None:
    by_default = "text" if sys.stderr.isatty() else "json"
    style = by_default if settings.log_format == "auto" else settings.log_format
    handler = logging.StreamHandler()
    handler.setFormatter(_Formatter(style == "json"))
    # Libraries stay at warning: below it they log addresses and packets, with codes and tokens.
    logging.basicConfig(level=logging.WARNING, handlers=[handler], force=True)
    logging.getLogger("app").setLevel(settings.log_level.upper())
