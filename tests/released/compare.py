"""Whether what is sent today still says all that a release's answer said."""

import re

# Made up afresh each time. Each stands for one thing wherever it appears.
_IDS = {"id", "code", "token", "game_id", "next"}
# For people, or from the calendar, so free to change.
_WORDING = {"message", "detail", "help", "line", "build", "today"}
# Lists that may gain entries, and what names an entry.
_CATALOGS = {"options": "key", "handicaps": "key", "columns": "key", "presets": "name"}
# Lists that may grow at their end, so that every old entry keeps its place.
_GROWING = {"bot_levels"}
# Lists of names that may gain others anywhere.
_GAINING = {"may"}
_NEVER_THE_SAME = re.compile(
    r"\.(t|seq|scene|nonce|starts_at|deal_at|ping_ms|pings\.[^.]+|updated_at|next_at)$"
)
_SAME_IF_STORED = re.compile(
    r"\.(at|played|since|due|margin_ms|went_out_ms|fastest\.(ms|round)|refused\.wait_ms|\w+ed_at"
    r"|played_ms|moment\.(starts|ends))$"
)
_DATE = re.compile(r"\d{4}-\d\d-\d\d([T ])\d\d:\d\d:\d\d(?:\.\d+)?")
_WELL_AHEAD_MS = 5000


class Comparison:
    """`ids` leads from the release's ids to today's, and learns those that it meets."""

    def __init__(self, ids, stored=False):
        self.ids = dict(ids)
        self.faults = []
        self._stored = stored

    def check(self, path, then, now):
        key = path.rpartition(".")[2]
        if isinstance(then, dict) and isinstance(now, dict):
            for name, value in then.items():
                if (name_now := self.ids.get(name, name)) in now:
                    self.check(f"{path}.{name}", value, now[name_now])
                else:
                    self.faults.append(f"{path}.{name} is missing")
            if key == "state" and not self.faults:
                self._check_clock(path, then, now)
        elif isinstance(then, list) and isinstance(now, list):
            now = now[: len(then)] if key in _GROWING else now
            now = [name for name in now if name in then] if key in _GAINING else now
            self._check_list(path, then, now, _CATALOGS.get(key))
        elif type(then) is not type(now) or not self._means_the_same(path, key, then, now):
            self.faults.append(f"{path} was {then!r}, and is {now!r}")
        return self

    def _check_list(self, path, then, now, name):
        if name and then and isinstance(then[0], dict) and name in then[0]:
            known = {entry[name] for entry in then}
            now = [entry for entry in now if entry.get(name) in known]
        if len(then) != len(now):
            self.faults.append(f"{path} was {then!r}, and is {now!r}")
            return
        for index, pair in enumerate(zip(then, now, strict=True)):
            self.check(f"{path}.{index}", *pair)

    def _means_the_same(self, path, key, then, now):
        loose = _NEVER_THE_SAME.search(path) or (not self._stored and _SAME_IF_STORED.search(path))
        if not isinstance(then, str):
            return then == now or (bool(loose) and now >= 0)
        if key in _WORDING and path != "answer.refusal.message":
            return bool(now.strip())
        if key == "qr":
            return now.startswith("data:image/svg+xml")
        if key in _IDS:
            return self._learn(then, now)
        if key == "url" and "#" in then:  # a device link
            (page, _, secret), (page_now, _, secret_now) = then.partition("#"), now.partition("#")
            return page == page_now and self._learn(secret, secret_now)
        if loose or (key == "body" and not self._stored):  # the second is a spreadsheet
            return _DATE.sub(r"\1", then) == _DATE.sub(r"\1", now)
        return self.ids.get(then) == now or translate(then, self.ids) == now

    def _learn(self, then, now):
        if then not in self.ids and now and now not in self.ids.values():
            self.ids[then] = now
        return self.ids.get(then) == now

    def _check_clock(self, path, then, now):
        """Times differ from run to run, but how they stand to each other does not."""

        def leads(state):
            table = state["table"] or {}
            times = {"deal_at": state["deal_at"], "table.starts_at": table.get("starts_at")}
            return {key: time - state["t"] for key, time in times.items() if time is not None}

        for key, lead in leads(then).items():
            lead_now = leads(now)[key]
            if lead_now > max(0, lead) + 1000 or (lead > _WELL_AHEAD_MS and lead_now <= 0):
                self.faults.append(f"{path}.{key} was {lead} ms after t, and is {lead_now}")
        if (then["table"] or {}).get("due"):
            turn, turn_now = (each["table"]["due"] - each["table"]["since"] for each in (then, now))
            if turn != turn_now:
                self.faults.append(f"{path}.table.due was {turn} ms after since, and is {turn_now}")


def translate(value, ids):
    """The value with today's ids in place of the release's."""
    if isinstance(value, dict):
        return {key: translate(each, ids) for key, each in value.items()}
    if isinstance(value, list):
        return [translate(each, ids) for each in value]
    if isinstance(value, str):
        inside = [then for then in ids if then in value]
        for then in sorted(inside, key=len, reverse=True):  # a cursor has a game's id inside it
            value = value.replace(then, ids[then])
    return value
