import pytest

from app.games.blitz.holdups import QUIET_MS
from app.games.blitz.messages import Flip, Play
from app.games.blitz.round import refuse
from app.games.blitz.stalls import stall_of
from app.games.game import News
from tests.games.blitz.picture import drawn, live
from tests.games.wire import wire

STUCK = "hand: R1 G9 G8 G7 G5 G4"  # the 1 takes one rotation to come up
FREE = "blitz: R1 B1 R9"


def dutch(card):
    return Play(card, "dutch")


def run_out(played, until=QUIET_MS - 1):
    """Let the clock run; by default, not for so long that anyone is nudged."""
    while (due := played.deadline()) is not None and due <= until:
        played.tick(due)
        assert played.deadline() is None or played.deadline() > due


def all_vote(played, at):
    for seat in played.table.layouts:
        played.request("stuck", seat, at)


def test_a_moves_event_says_where_the_card_landed_and_shows_the_layout():
    played = live("dutch: G1 R3", "blitz: G9 G8 | posts: B7 | waste: R4 Y2 | hand: B3")
    news = played.apply(0, Play("R4", "dutch", 0), 10)
    layout = {"blitz": "G9", "blitz_left": 2, "posts": [["B7"]], "waste": "Y2", "hand_left": 1}
    event = {"do": "play", "card": "R4", "to": "dutch", "pile": 1, "layout": layout | {"dutch": 1}}
    assert wire(news.event) == {"type": "move", "seat": 0, **event}
    assert news == News(news.event)


def test_a_seat_is_told_when_a_new_card_comes_within_two_of_its_blitz_top():
    played = live("dutch:", "blitz: R1 R2 R3 R4 | hand: B3", "")
    mine = {"hand": ["B3"], "waste": [], "blitz_next": ["R3", "R4"]}
    assert wire(played.apply(0, dutch("R1"), 10).mine) == {"0": mine}
    assert played.apply(0, Flip(), 20).mine == {}
    assert played.apply(0, dutch("R2"), 30).mine == {}


def test_partners_who_flip_together_turn_three_cards_and_record_one_flip():
    played = live("dutch:", STUCK, "")
    played.apply(0, Flip(hand_left=6), 10)
    assert played.apply(0, Flip(hand_left=6), 12) == refuse("not_available")
    assert wire(played.view(0))["layouts"][0]["hand_left"] == 3
    assert played.moves == [{"at": 10, "seat": 0, "do": "flip"}]


def test_a_move_that_the_rules_refuse_is_recorded():
    played = live("dutch:", "", "")
    assert played.apply(1, dutch("R10"), 10) == refuse("no_fit")
    assert played.moves == [{"at": 10, "seat": 1, "do": "play", "card": "R10", "to": "dutch"}]


def test_the_record_never_goes_back_in_time():
    played = live("dutch:", STUCK, STUCK)
    all_vote(played, 500)
    played.apply(0, Flip(), 480)
    assert [move["at"] for move in played.moves] == [500, 500]
    assert played.played_ms == 500


def test_a_handicapped_seat_waits_between_plays_but_not_to_flip():
    played = live("dutch:", f"{FREE} | hand: G5", FREE, waits_ms=[800, 0])
    played.apply(0, dutch("R1"), 100)
    refusal = played.apply(0, dutch("B1"), 899)
    assert wire(refusal.answer) == {"id": None, "reason": "too_fast", "wait_ms": 1}
    assert isinstance(played.apply(0, Flip(), 899), News)
    assert isinstance(played.apply(0, dutch("B1"), 900), News)
    assert len(played.moves) == 3


def test_the_loser_of_a_race_is_told_to_whom_and_by_how_much():
    played = live("dutch: R3", "blitz: R4 R9", "blitz: R4 R9")
    played.apply(1, dutch("R4"), 1000)
    lost = {"beaten_by": 1, "margin_ms": 23, "card": "R4"}
    refusal = played.apply(0, dutch("R4"), 1023)
    assert wire(refusal.answer) == {"id": None, "reason": "no_fit", **lost}
    race = {"winner": 1, "loser": 0, "margin_ms": 23, "card": "R4"}
    assert wire(refusal.event) == {"type": "photo_finish", **race}


def test_a_pile_taken_over_a_second_ago_was_no_race():
    played = live("dutch: R3", "blitz: R4 R9", "blitz: R4 R9")
    played.apply(1, dutch("R4"), 1000)
    assert played.apply(0, dutch("R4"), 2001) == refuse("no_fit")


def test_if_another_pile_fits_nobody_loses():
    played = live("dutch: R3 R3", "blitz: R4 R9", "blitz: R4 R9")
    played.apply(1, Play("R4", "dutch", 0), 1000)
    assert played.apply(0, Play("R4", "dutch", 0), 1023).event.pile == 1


def test_a_race_counts_once_however_often_the_loser_tries():
    played = live("dutch: R3", "blitz: R4 R9", "blitz: R4 R5")
    for seat, card, at in [(1, "R4", 100), (0, "R4", 150), (0, "R4", 600), (1, "R5", 700)]:
        played.apply(seat, dutch(card), at)
    assert wire(played.result.feats) == [
        {"races_won": 0, "races_lost": 1, "went_out_ms": None},
        {"races_won": 1, "races_lost": 0, "went_out_ms": 700, "closest_ms": 50},
    ]


def test_a_table_that_can_go_on_sets_no_timer_until_it_changes():
    played = live("dutch:", FREE, FREE)
    run_out(played, until=10**9)
    assert (wire(played.view(None))["stall"], played.moves, played.deadline()) == (None, [], None)


def test_a_stuck_table_gets_a_notice_and_then_the_remedy_within_three_seconds():
    played = live("dutch:", STUCK, "hand: G9 G8")
    assert played.tick(1000).redraw
    assert wire(played.view(0))["stall"] == {"at": 3000, "kind": "stuck"}
    assert played.tick(2999) is None
    assert played.tick(3000).redraw
    assert played.moves == [{"at": 3000, "do": "unstick"}]
    assert wire(played.view(1))["mine"]["hand"] == ["G8", "G9"]
    assert (wire(played.view(1))["stall"], wire(played.view(1))["remedies"]) == (None, 1)


@pytest.mark.parametrize("remedy", ["rotate", "shuffle"])
def test_the_remedy_repeats_until_someone_can_move(remedy):
    played = live("dutch:", "hand: G9 R1 G8 G7 G5 G4", "", stall=remedy)
    run_out(played)
    assert stall_of(played.table, [0, 1]) is None
    assert {move["at"] for move in played.moves} == {3000}


def test_a_flip_that_buries_the_last_playable_card_brings_a_notice():
    played = live("dutch: R3", "waste: R4 G9 | hand: G8 G7", "")
    run_out(played)
    played.apply(0, Flip(), 5000)
    played.tick(played.deadline())
    assert wire(played.view(None))["stall"]["kind"] == "stuck"


def test_a_flip_that_can_bury_nothing_calls_for_no_test():
    played = live("dutch:", FREE + " | hand: G9 G8 G7 G5", FREE)
    run_out(played, until=QUIET_MS)
    for at in range(20_000, 20_500, 100):
        assert isinstance(played.apply(0, Flip(), at), News)
        assert played.deadline() is None


def test_flipping_on_and_on_does_not_put_the_notice_off():
    played = live("dutch:", STUCK, "")
    for at in range(100, 1000, 100):
        played.apply(0, Flip(), at)
    assert played.deadline() == 1000


def test_a_dead_table_ends_as_stalled_and_is_scored_as_it_stands():
    played = live("dutch:", "blitz: R9", "blitz: R9 R8")
    played.tick(1000)
    assert wire(played.view(None))["stall"] == {"at": 3000, "kind": "dead"}
    played.tick(3000)
    assert (played.result.ended, played.result.by) == ("stalled", None)
    assert [score.points for score in played.result.scores] == [-2, -4]
    assert played.moves == [{"at": 3000, "do": "end"}]


def test_nobody_waits_for_an_absent_seat_that_could_move():
    played = live("dutch:", FREE, STUCK)
    run_out(played)
    played.attend({1}, set(), 9000)
    run_out(played, until=12_000)
    assert played.remedies == 1


def test_a_notice_is_withdrawn_when_someone_who_can_move_comes_back():
    played = live("dutch:", FREE, "")
    played.attend({1}, set(), 0)
    played.tick(1000)
    assert played.attend({0, 1}, set(), 1500).redraw
    run_out(played)
    assert (played.result, wire(played.view(None))["stall"]) == (None, None)


def test_a_table_with_nobody_at_it_is_left_as_it_is():
    played = live("dutch:", "", "")
    played.attend(set(), set(), 0)
    run_out(played, until=10**9)
    assert played.result is None


def test_a_vote_needs_every_seat_present():
    played = live("dutch:", f"{FREE} | hand: G2 G3", "", "")
    played.request("stuck", 0, 10)
    played.request("stuck", 0, 20)
    played.request("stuck", 1, 30)
    assert (wire(played.view(None))["votes"], played.remedies) == ([0, 1], 0)
    played.request("stuck", 2, 40)
    assert wire(played.view(None))["votes"] == []
    assert drawn(played.table).endswith("hand: G3 G2")


def test_a_bot_that_cannot_progress_goes_along_with_a_persons_vote():
    played = live("dutch:", FREE, FREE, STUCK)
    played.attend({0, 1, 2}, set(), 0)
    played.attend({0, 1}, {2}, 5)
    assert played.view(None).votes == []
    played.request("stuck", 0, 10)
    assert (played.view(None).votes, played.remedies) == ([0, 2], 0)
    played.request("stuck", 1, 20)
    assert played.remedies == 1


def test_no_other_request_counts_as_a_vote():
    played = live("dutch:", FREE, FREE)
    assert played.request("undo", 0, 10) == refuse("not_allowed")
    assert played.view(None).votes == []


def test_a_vote_carries_when_the_last_seat_against_it_leaves():
    played = live("dutch:", FREE, FREE)
    played.request("stuck", 0, 10)
    assert played.attend({0}, set(), 20).redraw
    assert played.remedies == 1


def test_progress_makes_votes_lapse():
    played = live("dutch:", FREE, "")
    played.request("stuck", 1, 10)
    assert played.apply(0, dutch("R1"), 20).redraw
    assert wire(played.view(None))["votes"] == []


def test_a_blitz_that_nobody_calls_is_ended_by_the_third_vote():
    played = live("dutch:", "blitz: | posts: R7 G6, B7 | hand: G9", "", call="manual")
    for at in (10, 5020, 10_030):
        assert played.result is None
        played.apply(0, Flip(), at)
        played.apply(0, Play("G6", "post", at // 10 % 2), at)
        all_vote(played, at)
    assert played.result.ended == "stalled"


def test_progress_starts_the_count_of_votes_again():
    played = live("dutch:", FREE, "")
    all_vote(played, 10)
    all_vote(played, 5020)
    played.apply(0, dutch("R1"), 5030)
    all_vote(played, 5040)
    assert (played.result, wire(played.view(None))["votes_carried"]) == (None, 1)


def test_a_finished_round_no_longer_changes():
    played = live("dutch:", FREE, "")
    played.abandon(10)
    played.abandon(20)
    assert (
        played.apply(0, dutch("R1"), 30) == played.request("stuck", 0, 30) == refuse("round_over")
    )
    assert (played.attend({0}, set(), 40), played.tick(9000), played.deadline()) == (
        None,
        None,
        None,
    )
    assert played.moves == [{"at": 10, "do": "end"}]
