"""What holds in every game, under any rules, whatever the players try."""

import json
from random import Random

from hypothesis import given, settings
from hypothesis import strategies as st

from app.games.duel.cards import DECK
from app.games.duel.grid import SIZE, reach
from app.games.duel.messages import CardPlay, Turn
from tests.games.wire import wire
from tests.support.duel import FOLD, GAME, MATCH, cards_in, house, raise_to, stake
from tests.support.winner import winner_of

houses = st.builds(
    house,
    chips=st.integers(1, 12),
    range=st.integers(1, 3),
    even_moves=st.sampled_from(["north_south", "straight"]),
    no_limit=st.booleans(),
    forced_duel=st.sampled_from([1, 6, 12, 20]),
)
rngs = st.integers(0, 2**32).map(Random)
any_game = given(houses, rngs)
seeded = settings(max_examples=30, derandomize=True, deadline=None, database=None)


def any_move(duel, rng):
    """Usually legal, and sometimes not."""
    if (duel.stage == "chase") == (rng.random() < 0.1):
        chips = rng.randint(0, 6)
        return rng.choice([stake(chips), raise_to(chips), MATCH, MATCH, FOLD])
    square, rival = duel.tokens[duel.turn], duel.tokens[1 - duel.turn]
    plays = []
    for card in rng.sample([*duel.pack.hand(duel.turn), rng.choice(DECK)], rng.randint(0, 5)):
        square = rng.choice(reach(card, square, rival, straight=rng.random() < 0.1))
        plays.append(CardPlay(card, square))
    return Turn(tuple(plays))


def moments(rules, rng, duels=3):
    """Yields the round, and its news, after each thing that is tried in a game."""
    results = []
    while len(results) < duels and winner_of(GAME, rules, 2, results) is None:
        duel, at = GAME.deal(rules, [{}, {}], results, rng), 0
        while duel.result is None:
            at += 60_000 if rng.random() < 0.03 else 500
            seat = duel.turn if rng.random() < 0.9 else 1 - duel.turn
            yield duel, duel.tick(at) or duel.apply(seat, any_move(duel, rng), at)
        results.append(duel.result)


def finished(rules, rng):
    return (duel for duel, _ in moments(rules, rng) if duel.result)


def face_up(duel):
    played = [move.get("plays") for move in duel.moves]
    showdown = duel.outcome and duel.outcome.showdown
    return cards_in([played, showdown.hands, showdown.flop] if showdown else played)


@seeded
@any_game
def test_chips_and_cards_are_conserved(rules, rng):
    for duel, _ in moments(rules, rng):
        view, pack = wire(duel.view(None)), duel.pack
        flop = (view["outcome"] or {}).get("flop") or []
        assert sorted(pack.hands[0] + pack.hands[1] + pack.deck + pack.discards + flop) == sorted(
            DECK
        )
        assert [len(hand) for hand in pack.hands] == [5, 5]
        assert view["deck_left"] == len(pack.deck)
        assert sum(view["chips"]) == 2 * rules.options["chips"]
        assert min(view["chips"]) >= 0
        assert duel.tokens[0] != duel.tokens[1]
        assert all(0 <= part < SIZE for token in duel.tokens for part in token)


@seeded
@any_game
def test_nobody_is_told_a_card_that_was_never_face_up_unless_it_is_theirs(rules, rng):
    for duel, news in moments(rules, rng):
        seen = face_up(duel)
        scores = duel.result and duel.result.scores
        assert cards_in([duel.view(None), getattr(news, "event", None), scores]) <= seen
        for seat in (0, 1):
            view = wire(duel.view(seat))
            assert view["mine"]["hand"] == duel.pack.hands[seat]
            assert view | {"mine": None} == wire(duel.view(None))


@seeded
@any_game
def test_a_view_is_not_changed_by_later_moves(rules, rng):
    views = [(view := duel.view(0), wire(view)) for duel, _ in moments(rules, rng)]
    assert all(wire(view) == as_given for view, as_given in views)


@seeded
@any_game
def test_a_round_resumes_from_its_record_at_any_moment(rules, rng):
    for duel, _ in moments(rules, rng, duels=1):
        resumed = GAME.resume(json.loads(json.dumps(duel.record())), 2, [], Random(0))
        assert [resumed.view(seat) for seat in (0, 1)] == [duel.view(seat) for seat in (0, 1)]
        assert (resumed.record(), resumed.pack.deck) == (duel.record(), duel.pack.deck)
        assert resumed.result == duel.result


@seeded
@any_game
def test_a_published_record_hides_the_rest_and_replays_as_a_watcher_saw_it(rules, rng):
    for duel in finished(rules, rng):
        published = GAME.publish(duel.record(), game_over=False)
        partial, whole = GAME.replay(published), GAME.replay(duel.record())
        assert cards_in([published, partial.steps, partial.text]) == face_up(duel)
        assert not any("deck" in move for move in published["moves"])
        assert partial.summary == whole.summary
        assert wire(partial.steps[-1].table) == wire(duel.view(None)) | {"open": None}
        assert GAME.publish(duel.record(), game_over=True) == duel.record()
