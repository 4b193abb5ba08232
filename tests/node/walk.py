"""People doing things at random to one room, on a real node and database but a fake clock."""

import itertools
from contextlib import contextmanager
from dataclasses import dataclass
from random import Random

from app.games.game import HouseRules
from app.node.node import Node
from app.people.device import DeviceKind
from app.rooms import door, people
from app.rooms.denied import Denied
from app.rooms.snapshot import Snapshot
from app.rooms.vouching.arrival import Introduction
from app.settings import Settings
from app.store import identity
from app.store.people import players
from app.store.people.devices import issue_token
from app.store.rooms import directory
from tests.support.fake_room import Device, FakeClock, as_json
from tests.support.greedy import choose

_QUICK = {"countdown_s": 0, "fair_ms": 0, "blitz_size": 3, "posts": 5, "max_rounds": 3}
TABLES = {
    "blitz": ("blitz", HouseRules("classic", _QUICK)),
    "pairs": ("blitz", HouseRules("pairs", _QUICK)),
    "duel": ("duel", HouseRules("standard", {"chips": 3, "forced_duel": 1, "turn_s": 5})),
}
_NAMES = ["Mum", "Ana", "Ben"]
_DUEL_MOVES = [{"do": "turn", "plays": []}, {"do": "stake", "chips": 1}, {"do": "match"}]
_STEPS = {
    "command": 30,
    "play": 9,
    "come_in": 14,
    "newcomer": 4,
    "go_away": 5,
    "wait": 4,
    "link": 2,
    "erase": 1,
    "hear_news": 3,
    "save": 5,
    "restart": 1,
    "crash": 1,
}
# How likely each is, among those that someone may send.
_COMMANDS = {"start": 12, "rematch": 12, "answer_claim": 16, "claim": 8, "resume": 8, "sit": 6}
_COMMANDS |= {"ready": 3, "remove": 2, "readmit": 3, "stand_in": 3, "free_seat": 3}
_COMMANDS |= {"answer_doubt": 6, "join_rows": 1, "part_row": 1, "list_members": 1}
_COMMANDS |= dict.fromkeys(("leave", "pause", "end_game", "add_bot", "make_host"), 1)
_COMMANDS |= dict.fromkeys(("set_room", "set_name", "new_season", "sit_out", "stand"), 1)


@dataclass(eq=False)
class Browser:
    token: str
    person: str | None  # as the database has it; None once erased
    line: Device | None = None

    @property
    def is_in(self):
        return self.line is not None and not self.line.closed


class Walk:
    """It stands in for a `Device`'s home, too."""

    steps = _STEPS

    def __init__(self, database, seed):
        self.database, self.rng = database, Random(seed)
        self.ids = itertools.count(1)
        self.browsers = []
        self.news = {}  # what another node has done, and this one has yet to hear
        self.trail = []
        self.commands, self.resting = _COMMANDS, []
        self.node = self.room = self.clock = self.code = None

    def new_clock(self, start):
        self.clock = FakeClock()
        self.clock.advance(start)
        return self.clock

    async def begin(self, table):
        await self._boot()
        owner = await self.sign_up()
        self.room = await self.node.create_room(Snapshot(*TABLES[table], owner.person))
        self.code = self.room.code
        await self.connect(owner)
        await self.newcomer()

    async def step(self):
        [name] = self.rng.choices(list(self.steps), list(self.steps.values()))
        return await self.take(name)

    async def take(self, name):
        self.trail.append(name)
        await getattr(self, name)()
        self.room = await self.node.open(self.code)  # it may have been put away
        return name

    @contextmanager
    def only(self, browsers, commands):
        """For now only these, and newcomers, do anything."""
        self.commands, self.resting = commands, [b for b in self.browsers if b not in browsers]
        yield
        self.commands, self.resting = _COMMANDS, []

    @property
    def present(self):
        return [browser for browser in self.browsers if browser.is_in]

    @property
    def known(self):
        return [
            browser for browser in self.browsers if browser.person and browser not in self.resting
        ]

    async def sign_up(self):
        async with self.database.begin() as connection:
            player = await players.create_player(connection, self.rng.choice(_NAMES))
            token = players.hash_token(await issue_token(connection, player.id, DeviceKind()))
        self.browsers.append(browser := Browser(token, player.id))
        return browser

    async def connect(self, browser, **said):
        """As the socket's handler does. Returns the refusal, if there is one."""
        player = await self.node.identify(browser.token)
        self.room.act(people.hear_of, player.under_each_id())
        line = Device(self, player.id, round_trip=0)
        knock = door.Knock(player, browser.token, said=Introduction(**said))
        line.visitor = self.room.act(door.admit, line, knock)
        if isinstance(line.visitor, Denied):
            return line.visitor.error
        browser.line = line
        return None

    async def newcomer(self):
        await self.connect(await self.sign_up(), **self._introduction())

    async def come_in(self):
        if away := [browser for browser in self.known if not browser.is_in]:
            await self.connect(self.rng.choice(away), **self._introduction())

    async def go_away(self):
        if self.present:
            self.rng.choice(self.present).line.drop()

    async def wait(self):
        self.clock.advance(self.rng.choice([100, 3000, 3000, 8000, 100_000]))
        if self.room.parts.match.phase.name == "lobby" and self.rng.random() < 0.3:
            self.clock.advance(601_000)

    async def command(self):
        options = [
            (browser.line, name)
            for browser in self.present
            for name in self.state_of(browser.line)["you"]["may"]
            if name in self.commands
        ]
        if options:
            [(line, name)] = self.rng.choices(options, [self.commands[name] for _, name in options])
            body = self._body(line, name)
            self.trail[-1] = f"{line.visitor.player}: {name} {body} -> {line.ask(name, **body)}"

    async def play(self):
        """Some of those present play for a while. The others' seats lie idle."""
        lines = [browser.line for browser in self.present if self.rng.random() < 0.8]
        parts, deal = self.room.parts, self.room.parts.match.deals
        for _ in range(self.rng.choice([3, 60, 60])):
            for line in lines:
                phase, seat = parts.match.phase, parts.seating.seat_of(line.visitor.player)
                if phase.name != "playing" or parts.match.deals != deal:
                    return
                if seat in phase.game.dealt and not line.closed:
                    line.move(**self._move(phase, seat))
            self.clock.advance(400)

    async def link(self):
        if len(self.known) > 1:
            old, new = (browser.person for browser in self.rng.sample(self.known, 2))
            async with self.database.begin() as connection:
                into = (await players.people_of(connection, [new]))[new]
                changed = await identity.join_players(connection, old, into)
            self._become(old, new, changed)

    async def erase(self):
        if self.known:
            person = self.rng.choice(self.known).person
            async with self.database.begin() as connection:
                changed = await identity.erase_player(connection, person)
            self._become(person, None, changed)

    async def hear_news(self):
        news, self.news = self.news, {}
        self.node.hear_of(news)

    async def save(self):
        await self.node.writer.flush()

    async def restart(self):
        await self.node.stop()
        await self._boot()

    async def crash(self):
        """Whatever had not been saved is lost."""
        self.room.close()
        await self._boot()

    def state_of(self, line):
        line.do("sync")
        if self.room.parts.audience.owed:
            self.room.redraw()
        state = line.state
        line.heard = [("state", state)]
        return state

    async def _boot(self):
        self.node, self.news = Node(Settings(), self.database, "build"), {}
        self.node.rng = self.rng
        async with self.database.begin() as connection:
            await directory.register_node(connection, self.node.name, self.node.lease.length_s)

    def _become(self, old, new, changed):
        self.trail[-1] += f" {old} -> {new}"
        for browser in self.browsers:
            if browser.person == old:
                browser.person = new
        self.news |= changed
        if self.rng.random() < 0.6:
            self.node.hear_of(changed)

    def _introduction(self):
        """A program's, or one of a page's."""
        known = [browser.line.visitor.player for browser in self.browsers if browser.line] or [None]
        claim, knock = {"claim": self.rng.choice(known)}, {"knock_as": self.rng.choice(_NAMES)}
        return self.rng.choice([{}, {}, {}, {"ask_first": True}, claim, knock])

    def _move(self, phase, seat):
        if self.room.parts.game.about.name == "duel":
            return self.rng.choice(_DUEL_MOVES)
        table = as_json(phase.table.runner.round.view(seat))
        return choose(table, seat, {"building": "boy_girl", "empty_post": "blitz"})

    def _body(self, line, name):
        pick, parts = self.rng.choice, self.room.parts
        seat = pick(line.state["you"]["may_at"].get(name) or [0])
        # In the order in which they came, since ids are not seeded.
        known = [b.line.visitor.player for b in self.browsers if b.line]
        seated = [sitter.id for sitter in parts.seating.sitters()] or known
        removed = [player for player in known if player in parts.roster.removed] or known
        doubted = [doubt["player"] for doubt in line.state["you"]["doubts"]] or known
        level, yes = parts.game.about.bot_levels[0], self.rng.random() < 0.8
        return {
            "sit": pick([{}, {"seat": seat}]),
            "claim": {"player": pick([pick(seated), pick(seated), pick(known), None])},
            "answer_doubt": {"player": pick(doubted), "was_me": self.rng.random() < 0.4},
            "join_rows": {"player": pick(known), "into": pick(known)},
            "part_row": {"player": pick(known)},
            "answer_claim": {"claimant": pick(list(parts.claims.asked) or known), "allow": yes},
            "add_bot": {"level": level},
            "stand_in": {"seat": seat, "level": level if yes else None},
            "remove": pick([{"seat": seat}, {"player": pick(known)}]),
            "free_seat": {"player": pick(line.state["you"]["may_free"] or known)},
            "readmit": {"player": pick(removed)},
            "make_host": {"player": pick(known)},
            "set_name": {"player": pick(known), "name": "Mum" if yes else None},
            "set_room": {"locked": self.rng.random() < 0.5, "hold": not yes},
            "ready": {"ready": yes},
        }.get(name, {})
