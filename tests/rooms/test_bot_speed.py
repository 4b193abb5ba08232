import pytest

from tests.support.fake_room import FakeHome


def against_a_bot(handicap):
    home = FakeHome(countdown_s=0, fair_ms=0, blitz_size=15)
    ana = home.join("Ana")
    ana.do("add_bot", level="hard")
    ana.do("set_handicap", seat=1, handicap=handicap)
    return home, ana


def moves_in_half_a_minute(handicap):
    home, ana = against_a_bot(handicap)
    ana.do("start")
    home.clock.advance(30_000)
    return len(ana.events())


def test_a_bot_at_half_speed_makes_half_the_moves():
    full, half = moves_in_half_a_minute({}), moves_in_half_a_minute({"bot_speed": 50})
    assert half == pytest.approx(full / 2, rel=0.25)


@pytest.mark.parametrize("speed", [0, 35, 52, 150, "50"])
def test_a_bot_cannot_be_sped_up_or_stopped(speed):
    _, ana = against_a_bot({})
    assert ana.ask("set_handicap", seat=1, handicap={"bot_speed": speed}) == "invalid"


def test_whoever_takes_a_bots_seat_does_not_inherit_its_speed():
    home, ana = against_a_bot({"bot_speed": 50, "blitz_size": 7})
    ana.do("start")
    home.join("Ben").do("sit", seat=1)
    assert ana.state["seats"][1]["handicap"] == {"blitz_size": 7}
