import re
from pathlib import Path


def test_every_async_fixture_here_runs_on_the_browsers_loop():
    """On any other loop it would hang, and not say why."""
    strays = [
        f"{file.name}: {name}"
        for file in Path(__file__).parent.rglob("*.py")
        for decorator, name in re.findall(r"(@.*fixture.*)\nasync def (\w+)", file.read_text())
        if 'loop_scope="session"' not in decorator
    ]
    assert not strays, 'Use @pytest_asyncio.fixture(loop_scope="session").'
