from contextlib import suppress
from random import Random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from app.games.about import BadInput
from app.games.game import FORFEIT
from tests.support.duel import FOLD, GAME, MATCH, act, dealt, raise_to, stake, table, turn

CHASE = (turn("Qs e5", "Th e8", "As"), turn("2d"), turn("5c f9"))


def showdown():
    duel = table(top="9h 9c 4d Ks 6s Jd 4h 2c")
    return act(duel, *CHASE, stake(2), raise_to(4), MATCH, at=1500).record()


def with_moves(*moves, record=None):
    return (record or dealt()) | {"moves": [{"at": 1, "seat": 0} | move for move in moves]}


def test_a_replay_tells_the_duel_in_words_and_in_json():
    replay = GAME.replay(showdown())
    assert replay.text.splitlines() == [
        "Duel Poker, 10 chips against 10.",
        "Seat 0 is dealt Qs Th 9d 5c As.",
        "Seat 1 is dealt Kd 8h 7c 3s 2d.",
        "    1.5 s  Seat 0 plays Qs to e5, Th to e8, As.",
        "    1.5 s  Seat 1 plays 2d.",
        "    1.5 s  Seat 0 plays 5c to f9.",
        "    1.5 s  Seat 0 stakes 2.",
        "    1.5 s  Seat 1 raises to 4.",
        "    1.5 s  Seat 0 matches.",
        "The flop is Jd 4h 2c.",
        "Seat 0 shows 9c 9d 9h 6s 4d: full house, nines over fours (9c 9d 9h 4d 4h).",
        "Seat 1 shows Kd Ks 8h 7c 3s: pair of kings (Kd Ks Jd 8h 7c).",
        "Seat 0 wins 4 chips, which leaves 14 against 6.",
    ]
    told = [replay.summary[key] for key in ("status", "by", "points", "chips")]
    assert told == ["showdown", 0, [4, -4], [14, 6]]
    assert replay.start.open[1].name == "King high"


@pytest.mark.parametrize("seat", [0, 1])
@pytest.mark.parametrize("game_over", [True, False])
def test_a_forfeit_in_or_out_of_turn_replays_as_a_fold(seat, game_over):
    duel = act(table(), CHASE[0])
    duel.request(FORFEIT, seat, 2000)
    replay = GAME.replay(GAME.publish(duel.record(), game_over))
    assert f"Seat {seat} changes hands again, and so folds." in replay.text
    assert (replay.summary["status"], replay.summary["points"][seat]) == ("fold", -1)
    assert (duel.view(seat).mine, len(duel.view(1 - seat).mine.hand)) == (None, 5)


@pytest.mark.parametrize("seat", [2, True, None])
def test_a_forfeit_needs_a_seat(seat):
    with pytest.raises(BadInput, match="forfeits is 0 or 1"):
        GAME.replay(with_moves({"do": "forfeit", "seat": seat}))


def test_two_deals_that_looked_the_same_are_published_the_same():
    one = act(table(top="9h 9c 4d Ks 6s"), *CHASE, stake(2), FOLD)
    other = act(table(north="Ad Ah Ac 3h 2d", top="Js Jh 8d 7s 7h"), *CHASE, stake(2), FOLD)
    assert GAME.publish(one.record(), False) == GAME.publish(other.record(), False)
    assert one.result == other.result


def test_a_showdown_does_not_tell_the_order_of_the_draws():
    swapped = act(table(top="6s 4d 9c Ks 9h Jd 4h 2c"), *CHASE, at=1500)
    act(swapped, stake(2), raise_to(4), MATCH, at=1500)
    assert GAME.publish(swapped.record(), False) == GAME.publish(showdown(), False)


def test_a_round_resumed_with_a_short_deck_shuffles_and_records_it():
    duel = table(forced_duel=0)
    for _ in range(8):
        act(duel, turn(*duel.pack.hand(duel.turn)))
    resumed = GAME.resume(duel.record(), 2, [], Random(3))
    act(resumed, turn(*resumed.pack.hand(0)))
    assert GAME.replay(resumed.record()).steps[-1].table.open[0] == resumed.held(0)

    record = resumed.record()
    record["moves"][-1] = record["moves"][-1] | {"deck": record["moves"][-1]["deck"][1:]}
    with pytest.raises(BadInput, match=r"Move 9 .* runs short"):
        GAME.replay(record)


def test_timeouts_and_an_early_end_replay():
    duel = table()
    duel.tick(60_000)
    assert GAME.replay(duel.record()).summary["status"] == "playing"
    duel.abandon(61_000)
    assert GAME.replay(GAME.publish(duel.record(), False)).summary["status"] == "abandoned"


PUBLISHED = GAME.publish(showdown(), False)


@pytest.mark.parametrize(
    ("record", "cause"),
    [
        (dealt() | {"format": 2}, "format 1"),
        (dealt() | {"rules": {"range": 9}}, "range"),
        (dealt() | {"first": 2}, "first"),
        (dealt() | {"chips": [20, 0]}, "chips"),
        (dealt() | {"hands": [["Ah"], []]}, "hands"),
        (dealt() | {"deck": dealt()["deck"][1:]}, "deck"),
        (dealt() | {"deck": ["Qs", *dealt()["deck"][1:]]}, "Qs twice"),
        (dealt() | {"moves": [{"do": "turn", "seat": 0}]}, "Move 1 needs a time"),
        (with_moves({"do": "turn", "seat": 1}), "seat 0's turn"),
        (with_moves({"do": "turn", "plays": [{"card": "Kd"}]}), "not_available"),
        (with_moves({"do": "jump"}), "Move 1"),
        (with_moves({"do": "end"}, {"do": "timeout"}), "Move 2 .* over"),
        (PUBLISHED | {"shown": None}, "hands shown"),
        (PUBLISHED | {"flop": ["Qs", "4h", "2c"]}, "Qs is shown, but it was discarded"),
        (
            with_moves(
                *({"do": "turn", "seat": seat, "plays": [{"card": "2d"}]} for seat in (0, 1)),
                record=PUBLISHED,
            ),
            "Move 2 .* not_available",
        ),
    ],
)
def test_an_impossible_record_gets_one_line_naming_the_cause(record, cause):
    with pytest.raises(BadInput, match=cause) as error:
        GAME.replay(record)
    assert "\n" not in str(error.value)


junk = st.recursive(
    st.none() | st.booleans() | st.integers() | st.floats() | st.sampled_from(["", "Ah", "turn"]),
    lambda inner: st.lists(inner, max_size=3) | st.dictionaries(st.just("card"), inner),
    max_leaves=4,
)


@settings(max_examples=200, derandomize=True, deadline=None, database=None)
@given(st.booleans(), st.data())
def test_a_record_with_junk_anywhere_in_it_replays_or_is_bad_input(whole, data):
    record = holder = GAME.publish(showdown(), game_over=whole)
    while True:
        keys = list(holder) if isinstance(holder, dict) else range(len(holder))
        key = data.draw(st.sampled_from(keys))
        if not (holder[key] and isinstance(holder[key], list | dict) and data.draw(st.booleans())):
            break
        holder = holder[key]
    holder[key] = data.draw(junk)
    with suppress(BadInput):
        assert GAME.replay(record).text.startswith("Duel Poker")
