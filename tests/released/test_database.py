"""What people stored with a release opens whole."""

import pytest

from tests.released.cast import stacked_server
from tests.released.corrections import Correction
from tests.released.database import check_nothing_is_lost, fill
from tests.released.replay import replay
from tests.released.transcript import RELEASES, read_scenes


@pytest.mark.parametrize("release", RELEASES)
async def test_a_released_database_reads_as_it_did_and_plays_on(release, database_url, tmp_path):
    await fill(database_url, release)
    with stacked_server(tmp_path, database_url) as server:
        await check_nothing_is_lost(server, release)


async def test_each_difference_is_told_unless_it_is_a_stated_correction(sqlite_url, tmp_path):
    scene = next(each for each in read_scenes("2926cfb") if each.name == "pairs")
    scene.steps = dict(list(scene.steps.items())[:2])
    line, step = list(scene.steps.items())[-1]
    step["answer"]["body"] |= {"name": "Anna", "age": 7}
    await fill(sqlite_url, "2926cfb")
    with stacked_server(tmp_path, sqlite_url) as server:
        faults = await replay(server, scene)
        assert [fault.partition(") ")[2] for fault in faults] == [
            "answer.body.name was 'Anna', and is 'Ana'",
            "answer.body.age is missing",
        ]
        right = Correction("2926cfb", [line], "answer.body", {"name": "Ana"}, "")
        assert await replay(server, scene, corrections=[right]) == []
