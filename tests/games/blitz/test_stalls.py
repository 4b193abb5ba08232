from collections import Counter
from random import Random

import pytest

from app.games.blitz.cards import POST_TAKES, full_deck
from app.games.blitz.layout import Layout
from app.games.blitz.legal import shifts
from app.games.blitz.messages import Flip, Play
from app.games.blitz.rules import Rules
from app.games.blitz.stalls import stall_of
from app.games.blitz.table import Done, Table
from tests.games.blitz.picture import flip, table


def stall(*picture, **options):
    game = table(*picture, **options)
    return stall_of(game, game.layouts)


@pytest.mark.parametrize(
    "seat",
    [
        "blitz: R4 R9",
        "posts: R4",
        "blitz: G6 R9 | posts: B7",
        "hand: G9 G8 R4 G7",
        "hand: G9 G8 G7 R4",
        "posts: B7 | hand: G9 G8 G6 G7",
        "waste: R4 G9 | hand: G8 G7",
        "waste: G9 | hand: G8 G7 R4 G5",
        "waste: G9 R4 G8 G7 | hand: G5",
        "posts: B7, G6",
        "blitz:",
    ],
)
def test_one_seat_that_can_progress_is_enough(seat):
    assert stall("dutch: R3", "", seat) is None


def test_a_playable_card_that_flips_never_bring_up_is_stuck():
    assert stall("dutch: R3", "", "hand: G9 R4 G8 G7") == "stuck"


def test_flipping_past_the_last_card_in_reach_can_make_a_table_stuck():
    game = table("dutch: R3", "waste: R4 G9 | hand: G8 G7")
    assert stall_of(game, [0]) is None
    flip(game)
    assert stall_of(game, [0]) == "stuck"


@pytest.mark.parametrize("size", range(1, 14))
def test_only_a_flip_that_can_bury_changes_what_is_within_reach(size):
    wood = full_deck(10)[:size]
    for turned in range(size + 1):
        layout = Layout([], [], hand=wood[turned:][::-1], waste=wood[:turned])
        before, can_bury = layout.within_flips(), layout.flip_can_bury()
        layout.flip()
        assert (layout.within_flips() != before) == can_bury, turned


def test_with_nothing_playable_in_any_wood_the_table_is_dead():
    assert stall("dutch: R3", "posts: B7 | hand: G9 R5 G8", "blitz: R9 R4") == "dead"


def test_a_card_that_can_only_hop_between_two_piles_is_no_progress():
    assert stall("dutch:", "posts: R7 G6, B7") == "dead"


def test_a_hop_that_uncovers_a_card_for_the_middle_is_progress():
    assert stall("dutch: R6", "posts: R7 G6, B7") is None


def test_two_hops_that_empty_a_pile_are_progress():
    assert stall("dutch:", "posts: R7 G6, B7, G8", post_moves="card") is None
    assert stall("dutch:", "posts: R7 G6 R5, Y7 , G8", post_moves="card") == "dead"


def test_a_whole_pile_counts_only_where_it_may_move():
    assert stall("dutch:", "posts: R7 G6, G8", post_moves="pile") is None
    assert stall("dutch:", "posts: R7 G6, G8", post_moves="card") == "dead"


def test_an_empty_pile_that_takes_any_card_is_progress():
    assert stall("dutch:", "posts: R7, -", preset="nertz") is None


def test_seats_left_out_of_the_test_do_not_count():
    assert stall_of(table("dutch:", "blitz: R1 R9", "blitz: R9"), [1]) == "dead"


def test_the_quick_test_agrees_with_trying_every_move():
    seen = Counter()
    for seed in range(1500):
        game = awkward_table(Random(seed))
        expected = stall_by_brute_force(game)
        assert stall_of(game, [0]) == expected, game
        seen[expected, any(shifts(game.rules, game.layouts[0].posts))] += 1
    assert len(seen) == 6, "every verdict, with and without a post-to-post move to make"
    assert min(seen.values()) >= 20, seen


def awkward_table(rng):
    """Long post piles of close numbers, which is where cards can hop, and little else to do."""
    rules = Rules(
        building=rng.choice(["boy_girl", "warm_cool", "any_colour"] * 3 + ["none"]),
        post_moves=rng.choice(["card", "pile", "run"]),
        empty_post=rng.choice(["blitz", "any"]),
    )
    cards = [card for card in full_deck(10) if card[1:] != "1"]
    rng.shuffle(cards)
    high = rng.randint(6, 10)
    bottoms = [card for card in cards if int(card[1:]) == high or rng.random() < 0.05]
    posts = [[card] for card in bottoms[: rng.randint(2, 6)]]
    cards = [card for card in cards if [card] not in posts]
    for post in rng.choices(posts, k=rng.randint(0, 12)):
        if taken := [card for card in cards if card in POST_TAKES[rules.building][post[-1]]]:
            post.append(taken[0])
            cards.remove(taken[0])
    wood = cards[2 : 2 + rng.randint(0, 8)]
    turned = rng.randint(0, len(wood))
    layout = Layout(blitz=cards[:2], posts=posts, hand=wood[turned:], waste=wood[:turned])
    return Table(rules, {0: layout}, rng.sample(full_deck(10), rng.randint(0, 2)))


def stall_by_brute_force(game):
    layout = game.layouts[0]
    if can_progress(game, layout):
        return None
    on_top = (Layout(layout.blitz, layout.posts, [], [card]) for card in layout.hand + layout.waste)
    return "stuck" if any(can_progress(game, each) for each in on_top) else "dead"


def can_progress(game, start):
    """Puts every move to the real table, in every position that those before it lead to."""

    def trial(layout):
        posts = [post[:] for post in layout.posts]
        copy = Layout(layout.blitz[:], posts, layout.hand[:], layout.waste[:])
        return Table(game.rules, {0: copy}, game.dutch[:])

    seen, waiting = set(), [start]
    while waiting:
        layout = waiting.pop()
        if repr(layout) in seen:
            continue
        seen.add(repr(layout))
        on_posts = [card for post in layout.posts for card in post]
        piles = [("dutch", None), *(("post", pile) for pile in range(len(layout.posts)))]
        cards = [*layout.blitz[-1:], *layout.waste[-1:], *on_posts]
        tried = trial(layout)
        for move in [Flip(), *(Play(card, *pile) for card in cards for pile in piles)]:
            if isinstance(tried.apply(0, move), Done):
                after = tried.layouts[0]
                if after.dutch or sum(map(len, after.posts)) > len(on_posts):
                    return True
                waiting.append(after)
                tried = trial(layout)
    return False
