"""How a release read its own frozen database, one JSON object a line.

A line `{"scene"}` opens a scene, which shares no player or room with another. Each
line after it is a step: something that the device `who` does (see `Cast.perform`), with

    answer   the HTTP answer, the acknowledgement, or the refusal of a connection
    heard    by device: the messages that followed, and of the states only the last
    closed   the devices whose connection the server then closed
    stored   true if the times in it come from the database, and so must be equal too

A state is written as the fields in which it differs from the one before it.
"""

import json
from dataclasses import dataclass, field
from pathlib import Path

FROZEN = Path(__file__).parent / "frozen"
# Oldest first, since each file starts with its revision.
RELEASES = [
    file.parent.name
    for file in sorted(FROZEN.glob("*/database.jsonl"), key=lambda file: file.read_text("utf-8"))
]

# Every deal is the same. Y1 stays on its post pile, so that no table is stuck by accident.
BLITZ_DECK = "Y1 G9 R8 | R1 R2 R3 Y9 R9 B1 G1 Y2 R4 B5"
DUEL_DECK = "Qs Qh 9d 5c As | Kd 8h 7c 3s 2d | Qd 4h 6c Jh 2s"
SETTINGS = {"BLITZ_PUBLIC_URL": "http://blitz.example"}


@dataclass
class Scene:
    name: str
    steps: dict = field(default_factory=dict)  # by line number
    release: str = ""


def read_scenes(release):
    scenes, state = [], {}
    lines = (FROZEN / release / "reopening.jsonl").read_text(encoding="utf-8").splitlines()
    for number, step in enumerate(map(json.loads, lines), 1):
        if "scene" in step:
            scenes.append(Scene(step["scene"], release=release))
            continue
        for message in _states(step):
            state = message[1] = state | message[1]
        scenes[-1].steps[number] = step
    return scenes


def write_scenes(file, scenes):
    lines, state = [], {}
    for scene in scenes:
        lines.append({"scene": scene.name})
        for step in json.loads(json.dumps(list(scene.steps.values()))):
            for message in _states(step):
                before, state = state, message[1]
                message[1] = dict(pair for pair in state.items() if pair not in before.items())
            lines.append(step)
    write_lines(file, lines)


def write_lines(file, lines):
    texts = (json.dumps(line, ensure_ascii=False, separators=(",", ":")) for line in lines)
    file.write_text("".join(f"{text}\n" for text in texts), encoding="utf-8")


def kind_of(message):
    """A message's name, or an event's type."""
    name, data = message
    return data["events"][0]["type"] if name == "events" else name


def _states(step):
    return [
        each for heard in step.get("heard", {}).values() for each in heard if each[0] == "state"
    ]
