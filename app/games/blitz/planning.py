"""Thinking a few plays ahead, from the cards that lie face up.

A line of play is worth what it scores, less the time that it takes and the plays that it hands to
rivals, plus the promise of the piles that it leaves. A card that a play would turn up is unknown,
so the line goes on without it.
"""

from collections import deque
from collections.abc import Iterator, Sequence
from itertools import islice
from typing import NamedTuple

from app.games.blitz.cards import ABOVE, BELOW, NUMBER, POST_TAKES, Card
from app.games.blitz.legal import dutch_takes, post_plays, shifts
from app.games.blitz.messages import BlitzView, LayoutView, Play
from app.games.blitz.rules import Rules

MOST_POSITIONS = 40  # weighed in one look, nearest first, so that no table is dear to think about

# Worths are in points, of which a card in the middle scores one. They were tuned against expert.
ACTION = 0.4  # what the time of one play would bring in, if it went on flipping
BLITZ_CARD = 4.0  # two points, and a step towards ending the round
FRESH_WASTE = 0.5  # playing the waste card shows another, as a flip would
GIFT = 0.95  # the share of a rival's gain that counts against the play that allows it
BLOCK = 0.7  # the share that counts for taking the place that a rival's card was about to have
LATER = 0.9  # each further play of a line is less sure
OPENING = 0.04  # each card that the post piles would take
CLEARING = 1.0  # a post pile that is about to empty
BLITZ_NEAR = 1.3  # a Blitz card that is about to go to the middle
POST_NEAR = 0.2  # any post card that is
BLITZ_BRIDGE = 0.4  # a Blitz card or a whole pile that one more card would give a place to
FARTHER = 0.55  # what is left of these with each card that must be played first
UNSEEN = 1.3  # a Blitz card or a post pile's refill that has yet to be turned up


class Position(NamedTuple):
    """One seat's cards and the middle. None, or a missing post pile, is a card not yet seen."""

    blitz: Card | None
    blitz_left: int
    posts: tuple[tuple[Card, ...], ...]
    waste: Card | None
    dutch: tuple[Card, ...]


def planned_plays(rules: Rules, view: BlitzView, seat: int) -> list[Play]:
    """The plays that begin a line worth more than a flip, best first."""
    own = view.layouts[seat]
    assert own
    posts = tuple(map(tuple, own.posts))
    start = Position(own.blitz, own.blitz_left, posts, own.waste, tuple(view.dutch))
    openers = list(_plays(rules, start))
    if not openers:
        return []
    stakes = _stakes([each for each in view.layouts if each and each is not own])
    as_it_lies = _promise(rules, start)
    best = [0.0] * len(openers)
    lines = deque((n, start, *opener, 0.0, 1.0) for n, opener in enumerate(openers))
    for still_to_weigh in reversed(range(MOST_POSITIONS)):
        if not lines:
            break
        opener, before, play, after, gained, sureness = lines.popleft()
        gained += sureness * _gain(before, play, after, stakes)
        best[opener] = max(best[opener], gained + sureness * (_promise(rules, after) - as_it_lies))
        onward = (step for step in _plays(rules, after) if step[1] != before)
        for step in islice(onward, max(0, still_to_weigh - len(lines))):
            lines.append((opener, after, *step, gained, sureness * LATER))
    ranked = sorted(range(len(openers)), key=lambda n: -best[n])
    return [openers[n][0] for n in ranked if best[n] > 0]


def _plays(rules: Rules, now: Position) -> Iterator[tuple[Play, Position]]:
    if not now.blitz_left:
        return
    wanted = dutch_takes(now.dutch)
    if now.blitz:
        yield from _places(rules, now.blitz, _without_blitz(now), wanted)
    for pile, post in enumerate(now.posts):
        if post and post[-1] in wanted:
            lifted = now._replace(posts=_with_pile(now, pile, post[:-1]))
            yield Play(post[-1], "dutch"), _refilled(rules, _landed(post[-1], lifted))
    if now.waste:
        yield from _places(rules, now.waste, now._replace(waste=None), wanted)
    for play, posts in shifts(rules, now.posts):
        yield play, _refilled(rules, now._replace(posts=tuple(map(tuple, posts))))


def _places(
    rules: Rules, card: Card, lifted: Position, wanted: frozenset[Card]
) -> Iterator[tuple[Play, Position]]:
    if card in wanted:
        yield Play(card, "dutch"), _landed(card, lifted)
    for play in post_plays(rules, card, lifted.posts):
        assert play.pile is not None
        posts = _with_pile(lifted, play.pile, (*lifted.posts[play.pile], card))
        yield play, lifted._replace(posts=posts)


def _with_pile(now: Position, pile: int, cards: tuple[Card, ...]) -> tuple[tuple[Card, ...], ...]:
    return (*now.posts[:pile], cards, *now.posts[pile + 1 :])


def _without_blitz(now: Position) -> Position:
    return now._replace(blitz=None, blitz_left=now.blitz_left - 1)


def _landed(card: Card, now: Position) -> Position:
    dutch = [*now.dutch, card]
    if card in BELOW:
        dutch.remove(BELOW[card])
    return now._replace(dutch=tuple(dutch))


def _refilled(rules: Rules, now: Position) -> Position:
    if rules.empty_post != "blitz" or all(now.posts):
        return now
    refill = [(now.blitz,)] if now.blitz else []
    return _without_blitz(now)._replace(posts=(*filter(None, now.posts), *refill))


def _stakes(rivals: Sequence[LayoutView]) -> dict[Card, float]:
    """What the average rival gains if a card that one of them shows can go to the middle."""
    stakes: dict[Card, float] = {}
    for rival in rivals:
        shown = [(rival.blitz, True), (rival.waste, False)]
        shown += [(post[-1], len(post) == 1) for post in rival.posts if post]
        for card, sheds_blitz in shown:
            if card:
                stake = (1 + BLITZ_CARD * sheds_blitz - ACTION) / len(rivals)
                stakes[card] = max(stake, stakes.get(card, 0))
    return stakes


def _gain(before: Position, play: Play, after: Position, stakes: dict[Card, float]) -> float:
    gain = BLITZ_CARD * (before.blitz_left - after.blitz_left) - ACTION
    if play.card == before.waste:
        gain += FRESH_WASTE
    if play.to == "dutch":
        gain += 1
        if play.card in BELOW and BELOW[play.card] not in after.dutch:
            gain += BLOCK * stakes.get(play.card, 0)
        if play.card in ABOVE and play.card not in before.dutch and after.blitz_left:
            gain -= GIFT * stakes.get(ABOVE[play.card], 0)
    return gain


def _promise(rules: Rules, now: Position) -> float:
    takes = POST_TAKES[rules.building]
    openings = {card for post in now.posts if post for card in takes[post[-1]]}
    bridged = {card for opening in openings for card in takes[opening]}
    # Only differences matter, so a pile that is in sight is charged what an unseen one is worth.
    promise = OPENING * len(openings) - UNSEEN * len(now.posts)
    for post in now.posts:
        if not post:
            promise += UNSEEN + BLITZ_CARD - 2 * ACTION
            continue
        nearness = 1.0
        for card in reversed(post):
            nearness *= _nearness(card, now.dutch)
            promise += POST_NEAR * nearness
        promise += CLEARING * nearness
        if post[0] in bridged and (len(post) == 1 or rules.post_moves != "card"):
            promise += BLITZ_BRIDGE
    if now.blitz:
        promise += BLITZ_NEAR * _nearness(now.blitz, now.dutch)
        promise += BLITZ_BRIDGE * (now.blitz in bridged)
    else:
        promise += UNSEEN
    return promise


def _nearness(card: Card, dutch: Sequence[Card]) -> float:
    """1 if it can go to the middle, and less for each card that must get there first."""
    below = BELOW.get(card)
    while below and below not in dutch:
        below = BELOW.get(below)
    return FARTHER ** (NUMBER[card] - 1 - (NUMBER[below] if below else 0))
