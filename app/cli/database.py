"""The commands on the database as a whole."""

from pathlib import Path
from typing import Annotated

import typer

from app.cli.running import Yes, run_job, run_on_database
from app.settings import Settings, read_settings

commands = typer.Typer()


@commands.command()
def migrate() -> None:
    """Bring the database up to date, and stop."""
    from app.process.startup import migrated_database

    async def migrate_only(settings: Settings) -> None:
        async with migrated_database(settings) as database:
            typer.echo(f"The database {database} is up to date.")

    run_job(migrate_only)


@commands.command()
def backup(
    file: Annotated[Path, typer.Argument(readable=False, help="An earlier backup is replaced.")],
    yes: Yes = False,
) -> None:
    """Copy a SQLite database to a file, even during play."""
    from app.operating.backup import back_up

    back_up(read_settings().database_url, file, yes)


@commands.command()
def copy_database(
    url: Annotated[str, typer.Argument(help="postgresql://user@host/name or sqlite:///file")],
    yes: Yes = False,
) -> None:
    """Copy everything into an empty database of either kind."""
    from app.operating import moving

    run_job(lambda settings: moving.copy_database(settings, url, yes))


@commands.command()
def stats(
    days: Annotated[int, typer.Option(min=1, max=366, help="How many, up to today.")] = 14,
    as_json: Annotated[bool, typer.Option("--json", help="Print it for a program.")] = False,
) -> None:
    """Count players, rooms and games by day."""
    from app.operating.stats import show_stats

    run_on_database(lambda database: show_stats(database, days, as_json))
