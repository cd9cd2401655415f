from collections import Counter

import pytest

from chickenfoot_widgets import Round, Rules, Tile
from chickenfoot_widgets.game.game import deal_round
from tests.staging import NAMES


def dealt(rules, seed=0, index=0):
    return deal_round(rules, seed, index, tuple(NAMES[: rules.players]))


@pytest.mark.parametrize(
    ("players", "size"), [(2, 21), (3, 14), (4, 11), (5, 8), (6, 7), (7, 6), (8, 5)]
)
def test_the_deal_leaves_the_rest_of_the_set_in_the_yard(players, size):
    now = dealt(Rules(players))
    assert [len(hand) for hand in now.hands] == [size] * players
    assert len(now.yard) == 54 - players * size
    assert now.board.tiles == (Tile(9, 9),)


def test_a_table_may_agree_on_the_size_of_a_hand():
    assert [len(hand) for hand in dealt(Rules(3, hand_size=7)).hands] == [7, 7, 7]


@pytest.mark.parametrize("index", range(10))
def test_the_search_starts_one_seat_later_each_round_and_goes_round_the_table(index):
    deal = dealt(Rules(4), index=index).deal
    assert deal.searchers == tuple((index + turn) % 4 for turn in range(len(deal.search)))


@pytest.mark.parametrize("seed", range(8))
def test_the_finder_of_the_double_leads_and_makes_the_first_move(seed):
    now = dealt(Rules(3), seed)
    search = now.deal.search
    assert search[-1] == Tile(9, 9)
    assert len(set(search)) == len(search)
    assert now.leader == now.turn == (len(search) - 1) % 3


def test_the_double_and_the_other_tiles_are_equally_likely_to_be_anywhere():
    deals = [dealt(Rules(2, highest=3), seed).deal for seed in range(1800)]
    found = Counter(len(deal.search) for deal in deals)
    buried = Counter(deal.yard[-1] for deal in deals)
    for counts, places in ((found, 10), (buried, 9)):
        expected = len(deals) / places
        assert len(counts) == places
        assert (
            sum((count - expected) ** 2 / expected for count in counts.values()) < 28
        )  # 1 in 1000


def held_deals(**house_rules):
    rules = Rules(3, highest=6, hand_size=5, opening="held", **house_rules)
    return [dealt(rules, seed, index=1) for seed in range(60)]


def test_with_the_held_opening_the_holder_lays_the_double_and_the_next_seat_leads():
    rounds = [now for now in held_deals() if not now.deal.search]
    assert {now.turn for now in rounds} == {0, 1, 2}
    for now in rounds:
        assert [len(now.hands[(now.turn + later) % 3]) for later in range(3)] == [5, 5, 4]
        assert len(now.yard) == 28 - 15


def test_if_nobody_holds_the_double_players_draw_in_turn_from_the_seat_that_would_search():
    rounds = [now for now in held_deals() if now.deal.search]
    assert rounds
    for now in rounds:
        *kept, double = now.deal.search
        assert double == Tile(5, 5)
        assert all(tile in now.hands[(1 + turn) % 3] for turn, tile in enumerate(kept))
        assert now.turn == (1 + len(kept) + 1) % 3
        assert len(now.yard) == 13 - len(now.deal.search)


def test_drawing_for_the_double_ignores_the_reserve():
    assert any(len(now.yard) < 13 for now in held_deals(reserve=13))


def test_laying_the_double_as_ones_only_tile_is_going_out():
    rules = Rules(8, highest=3, hand_size=1, opening="held")
    now = next(now for seed in range(20) if not (now := dealt(rules, seed)).deal.search)
    assert now.is_over
    assert now.winners == (now.deal.finder,)


@pytest.mark.parametrize(
    ("change", "cause"),
    [
        ({"hands": ["9-4", "4-9"]}, "9-4 appears twice"),
        ({"yard": "3-1"}, "3-1 appears twice"),
        ({"yard": "9-9"}, "9-9 is in the center"),
        ({"yard": "10-2"}, "10-2 is not in a double-9 set"),
        ({"yard": "nine"}, "'nine' is not a tile"),
        ({"hands": "9-4 3-1"}, "a hand for each seat"),
        ({"hands": ["9-4"]}, "for 2 to 12 players, not 1"),
        ({"hands": ["", ""]}, "only one player can go out"),
        ({"rules": Rules(3)}, "rules are for 3 players, but the table has 2"),
        ({"rules": {"players": 2}}, "must be made by Rules"),
        ({"center": 10}, "center must be a whole number from 0 to 9"),
        ({"leader": 2}, "leader's seat .* from 0 to 1"),
        ({"moves": "draw"}, "moves as a list"),
        ({"names": "Ada"}, "names as a list"),
        ({"names": ["Ada"]}, "2 players but 1 name"),
        ({"names": ["Ada", " ada"]}, "Two players are called ada"),
        ({"names": ["Zo\u00eb", "Zoe\u0308"]}, "Two players are called Zo"),
        ({"names": ["Ada", " "]}, "must be some text"),
        ({"names": ["Ada", "B" * 41]}, "longer than 40"),
        ({"names": ["Ada", "B\nen"]}, "cannot be printed"),
        ({"names": ["Ada", "Ben\uffff"]}, "cannot be printed"),
    ],
)
def test_an_impossible_position_is_refused_with_the_cause(change, cause):
    with pytest.raises(ValueError, match=cause):
        Round.from_tiles(**{"hands": ["9-4", "3-1"]} | change)
