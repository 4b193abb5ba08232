import json
import subprocess
import sys
from random import Random

import pytest

from app.cli.record_file import MOST_BYTES, read_record, replay_file
from app.games.about import BadInput
from app.games.blitz.bots import LEVELS
from app.games.game import HouseRules
from bench.simulation import play_round
from tests.support.duel import act, table, turn

PLAYED = play_round(HouseRules("classic"), dict.fromkeys((0, 1), LEVELS["expert"]), Random(1))
POINTS = [score.points for score in PLAYED.result.scores]
TEXT = json.dumps(PLAYED.record() | {"note": "Zoë 🌷"}, indent=2, ensure_ascii=False)


@pytest.fixture
def saved(tmp_path):
    def save(data):
        path = tmp_path / "round 1.json"
        path.write_bytes(data.encode() if isinstance(data, str) else data)
        return path

    return save


def run_replay(*arguments):
    command = [sys.executable, "-m", "app", "replay", *arguments]
    return subprocess.run(command, capture_output=True, text=True, check=False)


@pytest.mark.parametrize("newline", ["\n", "\r\n"])
@pytest.mark.parametrize("mark", ["", "\ufeff"])
@pytest.mark.parametrize("encoding", ["utf-8", "utf-16-le", "utf-16-be"])
def test_a_record_reads_the_same_however_it_was_saved(saved, encoding, mark, newline):
    text = mark + f"\n{TEXT}\n".replace("\n", newline)
    assert read_record(saved(text.encode(encoding))) == json.loads(TEXT)


def test_the_order_of_keys_does_not_matter(saved):
    reordered = json.dumps(PLAYED.record(), sort_keys=True)
    assert replay_file(saved(reordered)).summary["points"] == POINTS


@pytest.mark.parametrize("record", [PLAYED.record(), act(table(), turn("Th e4")).record()])
def test_every_whole_number_may_be_written_like_2_point_0(saved, record):
    text = json.dumps(record)
    with_floats = json.dumps(json.loads(text, parse_int=float))
    assert replay_file(saved(with_floats)) == replay_file(saved(text))


@pytest.mark.parametrize("encoding", ["utf-8", "utf-16"])
def test_a_file_cut_off_at_any_byte_is_told_that_it_may_be(saved, encoding):
    whole = '{"a": [true, false, null, -1.5e+3], "b": "Zoë 🌷 \\u00eb\\n", "c": {}}'.encode(
        encoding
    )
    for length in range(4, len(whole)):
        with pytest.raises(BadInput, match="cut off"):
            read_record(saved(whole[:length]))


def test_a_file_may_be_5_mb_and_no_more(saved):
    full = TEXT.encode().ljust(MOST_BYTES)
    assert replay_file(saved(full)).summary["points"] == POINTS
    with pytest.raises(BadInput, match="at most 5 MB"):
        replay_file(saved(full + b" "))


BAD_FILES = {
    "is empty": b"\xef\xbb\xbf\r\n",
    "not UTF-8 or UTF-16": '{"note": "Zoë!"}'.encode("cp1252"),
    "not valid JSON.* line 2 column 1": '{"format": 1\n"game": "blitz"}',
    "not valid JSON.* line 1 column 1": "<!doctype html>",
    '"format" must be 1, not NaN': '{"format": NaN, "game": "blitz"}',
    "too many digits": '{"format": ' + "9" * 5000 + "}",
    "nested too deeply": '{"moves": ' + "[" * 200_000 + "]" * 200_000 + "}",
    "one JSON object": "[]",
    '"game" must be "blitz"': '{"game": ["chess"]}',
}


@pytest.mark.parametrize("cause", BAD_FILES)
def test_a_bad_file_is_refused_with_its_cause(saved, cause):
    with pytest.raises(BadInput, match=cause):
        replay_file(saved(BAD_FILES[cause]))


def test_the_command_prints_the_result_for_a_person_or_a_program(saved):
    path = saved(TEXT)
    assert f"Seat {PLAYED.result.by} went out" in run_replay(path).stdout
    assert json.loads(run_replay(path, "--json").stdout)["points"] == POINTS


@pytest.mark.parametrize("name", ["no\nsuch.json", "."])
def test_the_command_gives_a_bad_file_one_line_and_exit_status_2(tmp_path, name):
    done = run_replay(tmp_path / name, "--json")
    assert (done.returncode, done.stdout, done.stderr.count("\n")) == (2, "", 1)
    assert "cannot be read" in done.stderr
