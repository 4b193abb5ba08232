"""A PostgreSQL URL as a host hands it out, made into one that asyncpg reads."""

import re
from dataclasses import dataclass, field
from pathlib import Path
from urllib.parse import parse_qsl, quote, unquote, urlencode

from app.settings import CannotStart

UNREADABLE = (
    "A database's URL must look like postgresql://user:password@host/name or sqlite:///file"
)

# The parameters whose values may hold an @.
_FREE_TEXT = r"(user|password|host|options|application_name|ssl\w+)="
# Not urlsplit, which would end a password at its first / or #.
_URL = re.compile(
    r"postgres(ql)?(\+\w+)?://"
    rf"((?![^@]*[?&]{_FREE_TEXT})(?P<user>[^:/]*)(:(?P<password>[^@]*))?@)?"
    r"(?P<hosts>[^/?]*)/?(?P<name>[^?]*)\??(?P<query>.*)"
)
_HOST = re.compile(r"(?P<host>\[[^]]+]|[^:\s]*)(:(?P<port>[0-9]{1,5}))?")
# Meant for other drivers. asyncpg would send them on, and the server would refuse them.
_IGNORED = re.compile(
    r"application_name|channel_binding|gssencmode|keepalives\w*|sslcompression|sslsni|pgbouncer"
    r"|supa|connection_limit|((connect|command|pool|socket)_)?timeout|\w*statement_cache_size"
)
_SSL_MODES = {"true": "require", "1": "require", "false": "disable", "0": "disable"}


@dataclass(frozen=True, slots=True)
class PostgresUrl:
    dsn: str = field(repr=False)
    label: str  # for messages: no user or password
    trusts_system: bool  # sslrootcert=system, which asyncpg would take for a file's name


def read_postgres_url(text: str) -> PostgresUrl:
    url = _URL.fullmatch(text)
    if url is None:
        raise CannotStart(UNREADABLE)
    hosts, name = url["hosts"], url["name"]
    if "@" in hosts + name + re.sub(rf"\b{_FREE_TEXT}[^&]*", "", url["query"]):
        raise CannotStart("In a database's URL, write each @ of the password as %40.")
    first, *others = map(_HOST.fullmatch, hosts.split(","))
    if first is None or None in others:
        raise CannotStart(UNREADABLE)

    options = _options(url["query"])
    if "host" in options or "port" in options:  # these win, as they do in libpq
        options = {"host": unquote(first["host"]), "port": first["port"] or ""} | options
        hosts = ""
    host, port = options.get("host", first["host"]), options.get("port", first["port"])
    user, password = (quote(unquote(url[part] or ""), safe="") for part in ("user", "password"))
    return PostgresUrl(
        dsn=f"postgresql://{user}:{password}@{hosts}/{quote(unquote(name))}?{_query(options)}",
        label=f"{host}:{port or 5432}/{name}",
        trusts_system=options.get("sslrootcert") == "system",
    )


def _options(query: str) -> dict[str, str]:
    options: dict[str, str] = {}
    for key, value in parse_qsl(query):
        if key == "ssl":
            options.setdefault("sslmode", _SSL_MODES.get(value.lower(), value))
        elif key == "host" and key in options:
            options[key] += f",{value}"
        elif not _IGNORED.fullmatch(key) and (key, value) != ("schema", "public"):
            options[key] = value
    for key in ("sslrootcert", "sslcert", "sslkey"):
        if options.get(key, "system") != "system" and not Path(options[key]).is_file():
            raise CannotStart(f"There is no file {options[key]!r}, which {key}= names.")
    if "sslrootcert" in options:
        options.setdefault("sslmode", "require")  # below that, asyncpg checks no certificate
    return options


def _query(options: dict[str, str]) -> str:
    return urlencode({key: value for key, value in options.items() if value})
