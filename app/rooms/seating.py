"""Who sits where. In the lobby seats close up; during a game they keep their numbers."""

from collections.abc import Container, Iterator

from app.games.about import About
from app.rooms.denied import Denied
from app.rooms.ledger import Ledger, Seat, Sitter

BOT_NAMES = ("Pretzel", "Dumpling", "Strudel", "Shoofly", "Pickle", "Noodle", "Waffle", "Biscuit")


class Seating:
    def __init__(self, ledger: Ledger, about: About, here: Container[str]) -> None:
        self._ledger = ledger
        self._about = about
        self._here = here
        self.seats = ledger.seats

    def sitters(self) -> Iterator[Sitter]:
        return (sitter for seat in self.seats for sitter in seat.sitters)

    def find(self, player: str | None) -> tuple[int, Sitter] | None:
        """The player's place, even if they have left it."""
        for number, seat in enumerate(self.seats):
            for sitter in seat.sitters:
                if sitter.id == player:
                    return number, sitter
        return None

    def place_of(self, player: str) -> tuple[int, Sitter]:
        place = self.find(player)
        assert place is not None
        return place

    def number_of(self, player: str | None) -> int | None:
        place = self.find(player)
        return place[0] if place and not place[1].left else None

    def seat(self, number: int) -> Seat:
        if not 0 <= number < len(self.seats):
            raise Denied("no_such_seat", "There is no such seat.")
        return self.seats[number]

    def is_present(self, sitter: Sitter) -> bool:
        return sitter.id in self._here and not sitter.left

    def people_at(self, seat: Seat) -> list[Sitter]:
        return [sitter for sitter in seat.sitters if self.is_present(sitter)]

    def wanting_cards(self) -> list[Sitter]:
        return [s for s in self.sitters() if self.is_present(s) and not s.sitting_out]

    def to_deal(self) -> list[int]:
        return [
            number
            for number, seat in enumerate(self.seats)
            if seat.bot or any(not sitter.sitting_out for sitter in self.people_at(seat))
        ]

    @property
    def free(self) -> int:
        return len(self._about.decks) - len(self.seats)

    def add_player(self, player: str) -> None:
        handicap = self._ledger.handicaps.get(player, {})
        self.seats.append(Seat(self._free_deck(), [Sitter(player)], handicap=handicap))

    def add_bot(self, level: str) -> None:
        taken = {seat.bot_name for seat in self.seats}
        deck = self._free_deck()
        name = next(name for name in BOT_NAMES if name not in taken)
        self.seats.append(Seat(deck, bot=level, bot_name=name))

    def vacate(self, player: str) -> None:
        if place := self.find(player):
            number, sitter = place
            if self._ledger.match:
                sitter.left, sitter.ready = True, False
            else:
                self.seats[number].sitters.remove(sitter)
                self.close_up()

    def take_back(self, number: int, sitter: Sitter) -> None:
        sitter.left = False
        self.seats[number].bot = None

    def close_up(self) -> None:
        self.seats[:] = [seat for seat in self.seats if seat.sitters or seat.bot]

    def split_pairs(self) -> None:
        partners = [sitter.id for seat in self.seats for sitter in seat.sitters[1:]]
        if len(partners) > self.free:
            raise Denied("full", "There are not enough decks for everyone to play alone.")
        for player in partners:
            self.vacate(player)
            self.add_player(player)

    def clear_game(self) -> None:
        """Back to a lobby: those who left are gone, and so are their stand-ins."""
        for seat in self.seats:
            if seat.sitters:
                seat.bot = None
            seat.sitters = [Sitter(sitter.id) for sitter in seat.sitters if not sitter.left]
            seat.bot_played = None
        self.close_up()

    def _free_deck(self) -> str:
        if not self.free:
            raise Denied("full", "Every seat is taken.")
        taken = {seat.deck for seat in self.seats}
        return next(deck for deck in self._about.decks if deck not in taken)
