"""Running a command, so that whatever stops it is one line and a status that is not 0."""

from collections.abc import Awaitable, Callable, Coroutine, Iterator
from contextlib import contextmanager
from typing import TYPE_CHECKING, Annotated, Any

import typer
from typer.core import TyperGroup

from app.operating.terminal import Refused, complain
from app.process.event_loop import run
from app.process.logs import set_up_logs
from app.settings import CannotStart, Settings, read_settings

if TYPE_CHECKING:
    from app.store.db.database import Database

Yes = Annotated[bool, typer.Option("--yes", help="Do not ask first.")]


class Commands(TyperGroup):
    def parse_args(self, ctx: Any, args: list[str]) -> list[str]:
        if not args:  # which shows the help
            return super().parse_args(ctx, args)
        with _in_one_line():
            return super().parse_args(ctx, args)

    def invoke(self, ctx: Any) -> Any:
        with _in_one_line():
            return super().invoke(ctx)


def run_job(job: Callable[[Settings], Coroutine[None, None, None]]) -> None:
    settings = read_settings()
    set_up_logs(settings)
    run(job(settings))


def run_on_database(job: Callable[["Database"], Awaitable[None]]) -> None:
    from app.operating.opening import existing_database

    async def opened(settings: Settings) -> None:
        async with existing_database(settings.database_url) as database:
            await job(database)

    run_job(opened)


@contextmanager
def _in_one_line() -> Iterator[None]:
    try:
        yield
    except (CannotStart, Refused) as problem:
        complain(str(problem))
        raise typer.Exit(1) from None
    except typer.TyperException as misuse:
        complain(f"{misuse.format_message().rstrip('.')}. See --help.")
        raise typer.Exit(misuse.exit_code) from None
