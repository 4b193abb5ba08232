"""Checks a review against the replay's frames, with its own idea of what fits where."""

from msgspec import to_builtins

_GROUPS = {"boy_girl": ["RB", "GY"], "warm_cool": ["RY", "BG"], "any_colour": list("RBGY")}
_LEAST_WAIT_MS = {"flipped": 600, "beaten": 2000, "left": 2000}


def check_against_frames(record, frames, review):
    """Takes answers as JSON or as the game gives them. Returns how many misses it checked."""
    if not isinstance(frames, dict):
        frames = {"start": frames.start, "steps": frames.steps}
    frames, seats = to_builtins(frames), to_builtins(review)["seats"]
    rules, steps, tables = record["rules"], frames["steps"], _tables(frames)
    for seat, reviewed in enumerate(seats):
        for miss in reviewed["missed"]:
            _check(miss, seat, rules, steps, tables)
    return sum(len(reviewed["missed"]) for reviewed in seats)


def _tables(frames):
    """`(dutch, layouts)` before each step, and after the last."""
    tables = [(frames["start"]["dutch"], frames["start"]["layouts"])]
    for step in frames["steps"]:
        dutch, layouts = map(list, tables[-1])
        if "table" in step:
            dutch, layouts = step["table"]["dutch"], step["table"]["layouts"]
        else:
            event = step["event"]
            layouts[event["seat"]] = event["layout"]
            if event.get("to") == "dutch":
                dutch[event["pile"] : event["pile"] + 1] = [event["card"]]
        tables.append((dutch, layouts))
    return tables


def _check(miss, seat, rules, steps, tables):
    card, index = miss["card"], miss["step"]

    def places(before):
        dutch, layouts = tables[before]
        return _places(card, miss["to"], dutch, layouts[seat], rules)

    assert steps[index]["at"] == miss["at"], miss
    assert miss["pile"] in places(index), miss
    assert card in _face_up(tables[index][1][seat])[miss["source"]], miss

    first = index
    while first and places(first - 1):
        first -= 1
    since = steps[first - 1]["at"] if first else 0
    assert miss["at"] - since == miss["waited_ms"] >= _LEAST_WAIT_MS[miss["outcome"]], miss

    event = steps[index].get("event", {})
    if miss["outcome"] == "left":
        assert index == len(steps) - 1, miss
        assert places(index + 1), miss
    elif miss["outcome"] == "beaten":
        assert (event["card"], event["to"], event["pile"]) == (card, "dutch", miss["pile"]), miss
        assert event["seat"] != seat, miss
        assert not places(index + 1), miss
    else:
        assert (event["do"], event["seat"]) == ("flip", seat), miss
        last = next(n for n in range(index, len(steps)) if not places(n + 1))
        closing = steps[last].get("event", {})
        assert (closing.get("seat"), closing.get("card")) != (seat, card), miss


def _face_up(layout):
    posts = [post[-1] for post in layout["posts"] if post]
    return {"blitz": [layout["blitz"]], "waste": [layout["waste"]], "post": posts}


def _places(card, to, dutch, layout, rules):
    colour, number = card[0], int(card[1:])
    if to == "dutch":
        if not any(card in cards for cards in _face_up(layout).values()):
            return []
        below = f"{colour}{number - 1}"
        return [None] if number == 1 else [n for n, top in enumerate(dutch) if top == below]
    if card != layout["blitz"] or number == 1:
        return []

    def takes(post):
        if not post:
            return rules["empty_post"] == "any"
        groups = _GROUPS.get(rules["building"], ["RBGY"])
        alike = any(colour in group and post[-1][0] in group for group in groups)
        return int(post[-1][1:]) == number + 1 and not alike

    return [n for n, post in enumerate(layout["posts"]) if takes(post)]
