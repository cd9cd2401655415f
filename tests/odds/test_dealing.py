from collections import Counter
from dataclasses import replace
from fractions import Fraction
from itertools import combinations
from math import comb

import pytest

import chickenfoot_widgets as cf
from chickenfoot_widgets import odds


def shares(values):
    counts = Counter(values)
    return {value: Fraction(count, counts.total()) for value, count in counts.items()}


class Stacked:
    """Stands in for chance: puts the marked tiles, and the double, in the given places."""

    def __init__(self, marked, places, double, double_at):
        self.marked, self.places, self.double, self.double_at = marked, places, double, double_at
        self.picks = iter([double_at])

    def below(self, count):
        return next(self.picks, 0)

    def shuffle(self, pile):
        marked = iter(self.marked)
        plain = (tile for tile in pile[:] if tile not in (*self.marked, self.double))
        stacked = [
            next(marked if place in self.places else plain)
            for place in range(len(self.marked) + len(set(pile) - {*self.marked, self.double}))
        ]
        if self.double in pile:
            stacked.insert(self.double_at, self.double)
        pile[:] = stacked


def every_start(rules, is_marked, first=0):
    """The engine's own deal, for every placing of the double and of the marked tiles."""
    double, *others = rules.tiles
    marked, names = list(filter(is_marked, others)), ("",) * rules.players
    for double_at in range(len(rules.tiles)):
        for places in combinations(range(len(others)), len(marked)):
            chance = Stacked(marked, places, double, double_at)
            yield cf.Round.start(cf.game.Deal.shuffled(rules, names, rules.highest, first, chance))


SMALL_RULES = [
    cf.Rules(players, highest=3, hand_size=size, reserve=reserve, opening=opening, double_blank=50)
    for opening in ("search", "held")
    for players, size, reserve in [(2, 1, 0), (2, 2, 2), (3, 2, 3), (3, 3, 0), (4, 1, 1)]
]
SMALL_RULES += [replace(rules, draw="until", blank=25) for rules in SMALL_RULES[1::5]]


def opens_at_last(now):
    if now.legal_moves() == (cf.game.DRAW,):
        return opens_at_last(now.apply("draw"))
    return bool(now.board.plays_for(now.hands[now.leader]))


@pytest.mark.parametrize("rules", SMALL_RULES, ids=repr)
def test_the_search_and_the_first_turn_match_every_deal(rules):
    starts = list(every_start(rules, lambda tile: 3 in tile, first=1))
    assert odds.finds_double(rules, first=1) == shares(now.deal.finder for now in starts)
    opens = shares(bool(now.board.plays_for(now.hands[now.leader])) for now in starts)
    assert odds.can_open(rules) == opens[True]
    assert odds.can_open(rules, draw=True) == shares(map(opens_at_last, starts))[True]


@pytest.mark.parametrize("rules", SMALL_RULES, ids=repr)
def test_the_leaders_hand_matches_every_deal(rules):
    hands = [now.hands[now.leader] for now in every_start(rules, lambda tile: tile.is_double)]
    assert odds.doubles_in_hand(rules=rules) == shares(sum(t.is_double for t in h) for h in hands)
    points = Counter()
    for size, chance in shares(map(len, hands)).items():
        every_hand = combinations(rules.tiles.without(cf.Tile(2, 2)), size)
        points.update({s: chance * p for s, p in shares(map(rules.score, every_hand)).items()})
    assert odds.hand_points(rules=rules, center=2) == points


@pytest.mark.parametrize(("highest", "size"), [(0, 1), (2, 0), (2, 6), (3, 4), (5, 3)])
def test_a_hand_from_the_whole_set_matches_every_hand(highest, size):
    hands = [cf.Hand(hand) for hand in combinations(cf.domino_set(highest), size)]
    assert odds.hand_points(highest, size) == shares(hand.pips for hand in hands)
    doubles = shares(sum(tile.is_double for tile in hand) for hand in hands)
    assert odds.doubles_in_hand(highest=highest, hand_size=size) == doubles


@pytest.mark.parametrize("highest", range(19))
def test_sets_follow_the_formulas(highest):
    tiles = comb(highest + 2, 2)
    assert (odds.tile_count(highest), odds.pip_count(highest)) == (tiles, tiles * highest)
    assert odds.tile_pips(highest) == {
        pips: Fraction(min(pips, 2 * highest - pips) // 2 + 1, tiles)
        for pips in range(2 * highest + 1)
    }


@pytest.mark.parametrize(("players", "shown"), [(2, "0.9927"), (4, "0.8940"), (8, "0.6137")])
def test_the_standard_game_follows_the_formula(players, shown):
    rules = cf.Rules(players)
    assert odds.can_open(rules) == 1 - Fraction(
        comb(45, rules.hand_size), comb(54, rules.hand_size)
    )
    assert f"{odds.can_open(rules):.4f}" == shown


@pytest.mark.parametrize(
    ("ask", "message"),
    [
        (lambda: odds.can_open(4), r"made by Rules\(...\)"),
        (lambda: odds.finds_double(first=4), "first seat must be"),
        (lambda: odds.tile_count(19), "0 to 18"),
        (lambda: odds.doubles_in_hand(6, 29), "hand_size must be .* 0 to 28"),
        (lambda: odds.doubles_in_hand(6), "how many tiles"),
        (lambda: odds.doubles_in_hand(cf.Rules()), "rules by name"),
        (lambda: odds.hand_points(9, rules=cf.Rules()), "not both"),
        (lambda: odds.hand_points(center=3), "give rules"),
    ],
)
def test_nonsense_is_refused_with_the_reason(ask, message):
    with pytest.raises(ValueError, match=message):
        ask()
