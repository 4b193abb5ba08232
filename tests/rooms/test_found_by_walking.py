"""Short forms of what long runs of tests/node/test_people_walk.py have met."""

from tests.support.fake_room import PATIENCE, FakeHome


def test_a_stand_in_goes_when_its_player_moves_to_another_seat():
    [ana] = FakeHome().seat("Ana")
    ana.do("sit_out")
    ana.do("stand_in", seat=0, level="easy")
    ana.do("sit", seat=1)
    assert ana.names == ["Ana"]


def test_a_stand_in_host_owns_the_room_once_its_owner_is_erased():
    home = FakeHome()
    ana, _ben = home.seat("Ana", "Ben")
    ana.drop()
    home.clock.advance(PATIENCE.host_away_ms + 1)
    home.erase("Ana")
    assert (home.parts.roster.host, home.parts.roster.owner) == ("Ben", "Ben")
