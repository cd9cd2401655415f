"""Views of a real table, rounds imagined from views, and views stepped with the hands unknown."""

from collections import Counter
from fractions import Fraction
from itertools import combinations, product

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import chickenfoot_widgets as cf
from chickenfoot_widgets import imagine, kernel, odds
from chickenfoot_widgets.game import DRAW, PASS, Chance
from chickenfoot_widgets.game.game import game_text
from chickenfoot_widgets.game.loading import parse_game
from chickenfoot_widgets.game.story import tell
from tests.odds.brute import _hands, has
from tests.odds.test_hidden import cases
from tests.staging import any_rules, random_round

OPENED = ["9-4 on 9-9", "9-2 on 9-9"]
TABLE = {"center": 9, "plays": OPENED, "hand": "6-2 4-3", "hand_sizes": [2, 5]}


def table(**changes):
    return cf.View.from_table(**TABLE | changes)


@st.composite
def positions(draw):
    rules, seed = draw(any_rules()), draw(st.integers(0, 999))
    played = cf.play_game(["random"] * rules.players, rules, seed, rounds=2).rounds[-1]
    return draw(st.sampled_from(played.positions()))


def test_a_table_is_described_by_what_one_player_knows():
    view = cf.View.from_table(cf.Rules(2), **TABLE, seat=0, lacks={1: [6]})
    assert list(map(str, view.legal_moves())) == ["6-2 on 9-2", "4-3 on 9-4"]
    assert (view.yard_size, view.totals, view.rounds_left) == (45, (0, 0), 0)
    assert (odds.holds(view, 1, 6), odds.shown_to_lack(view)) == (0, ((), (6,)))
    assert len(cf.advise(view, samples=20)) == 2
    now = imagine(view)
    assert now.view() == view
    assert tell(now) == "The table has 9-9 in the center and 2 tiles laid. It is Player 1's turn."
    assert now.hands != imagine(view).hands
    assert now == imagine(table(lacks={1: [6]})) != imagine(table(lacks={1: [6]}, seed=5))


def test_a_table_may_say_how_the_game_stands_and_that_the_player_has_drawn():
    assert (table(totals=[3, 9]).rounds_left, table(totals=[3, 9]).totals) == (9, (3, 9))
    assert imagine(table(rounds_left=0)).view(1).is_last_round
    assert table(hand="6-6 7-1").legal_moves() == (DRAW,)
    drawn = table(hand="6-6 7-1", has_drawn=True)
    assert imagine(drawn).positions()[-1].legal_moves() == drawn.legal_moves() == (PASS,)


@pytest.mark.parametrize(
    ("change", "reason"),
    [
        ({"plays": "9-4 on 9-9"}, "plays as a list"),
        ({"plays": ["draw"]}, "only the tiles that were laid"),
        ({"plays": ["8-4 on 9-9"]}, "share no number"),
        ({"plays": [*OPENED, "9-4 on 9-9"]}, "9-4 appears twice"),
        ({"plays": [*OPENED, "9-1 on 9-9"]}, "these rules have 2 trains"),
        ({"plays": [*OPENED, "9-1 on 9-4"]}, "open end of 9-4 is a four"),
        ({"plays": [*OPENED, "4-1 on 9-4", "4-0 on 9-4"]}, "another tile is already on 9-4"),
        ({"plays": [*OPENED, "5-1 on 5-4"]}, "5-4 is not on the table"),
        ({"plays": [*OPENED, "5-1 on 5-4", "5-4 on 5-1"]}, "no train leads to it"),
        ({"plays": ["9-4 on 9-9", "4-1 on 9-4"]}, "9-9 needs one more train"),
        ({"plays": [*OPENED, "4-4 on 9-4", "2-2 on 9-2"]}, "4-4 needs three more toes"),
        ({"plays": [*OPENED, "4-4 on 9-4", *(f"4-{n} on 4-4" for n in (0, 1, 2, 5))]}, "3 toes"),
        ({"plays": ["12-9 on 9-9"]}, "12-9 is not in a double-9 set"),
        ({"hand": "9-4 1-1"}, "9-4 is on the table"),
        ({"hand": "1-1 1-1"}, "1-1 appears twice"),
        ({"hand": "1-1"}, "hand has 1 tile, but hand_sizes gives that seat 2"),
        ({"hand": "", "hand_sizes": [0, 0]}, "only one player can go out"),
        ({"hand_sizes": [5]}, "every seat's tiles, this one's too"),
        ({"hand_sizes": [2, -1]}, "hand_sizes must be a whole number"),
        ({"hand_sizes": [2, 51]}, "cannot hold 51 tiles: only 50"),
        ({"hand_sizes": [2, 49]}, "a reserve of 2 is never drawn"),
        ({"lacks": [6]}, r"like \{1: \[6\]\}"),
        ({"lacks": {2: [6]}}, "seat in lacks .* 0 to 1"),
        ({"lacks": {1: [10]}}, "number in lacks .* 0 to 9"),
        ({"lacks": {0: [6]}}, "said to lack a six, but holds 6-2"),
        ({"lacks": {1: range(8)}}, "Player 2 cannot hold 5 tiles.* only 2"),
        ({"has_drawn": True}, "two tiles fit"),
        ({"has_drawn": True, "turn": 1}, "own turn"),
        ({"totals": [1]}, "2 players but 1 total"),
        ({"totals": [0, 99], "rules": cf.Rules(2, target=99)}, "the game is over"),
        ({"rounds_left": 10}, "rounds_left .* 0 to 9"),
    ],
)
def test_an_impossible_table_is_refused_with_its_reason(change, reason):
    with pytest.raises(ValueError, match=reason):
        table(**change)


@settings(max_examples=40)
@given(positions(), st.randoms())
def test_any_real_position_can_be_entered_with_its_plays_in_any_order(now, random):
    real = now.view()
    view = cf.View.from_table(
        now.rules, now.center, random.sample(now.board.plays, len(now.board.plays)), real.hand,
        real.hand_sizes, real.seat, dict(enumerate(odds.shown_to_lack(real))),
        has_drawn=real.has_drawn,
    )  # fmt: skip
    assert (view.board.waiting, view.board.owed) == (now.board.waiting, now.board.owed)
    assert (set(view.board.ends), view.yard_size) == (set(now.board.ends), real.yard_size)
    if now.board.plays or not now.is_over:
        assert Counter(m.tile for m in view.legal_moves()) == Counter(
            m.tile for m in real.legal_moves()
        )
    imagined = imagine(view)
    assert imagined.positions()[-1].view(view.seat) == view
    assert parse_game(game_text(cf.Game.of(imagined)).encode()).rounds == (imagined,)


def test_tables_are_refused_exactly_when_no_deal_fits_and_their_odds_count_the_deals():
    rules, unseen = (
        cf.Rules(3, highest=3, trains=2, reserve=0),
        cf.Hand.parse("3-0 2-2 2-0 1-1 1-0"),
    )
    some, refused = [*combinations(range(4), 1), *combinations(range(4), 2)], 0
    for lacks in product(some, some):
        deals = [
            hands
            for hands, _ in _hands(unseen, [2, 1])
            if not any(has(hand, n) for hand, no in zip(hands, lacks, strict=True) for n in no)
        ]
        described = rules, 3, ["3-2 on 3-3", "3-1 on 3-3"], "2-1 0-0", [2, 2, 1], 0
        try:
            view = cf.View.from_table(*described, dict(enumerate(lacks, 1)))
        except ValueError:
            refused += 1
            assert not deals
            continue
        for number in range(4):
            holding = sum(has(hands[0], number) for hands in deals)
            assert odds.holds(view, 1, number) == Fraction(holding, len(deals))
    assert 20 < refused < 80


@settings(max_examples=40)
@given(positions(), st.data())
def test_an_imagined_round_shows_the_same_view_and_can_be_played_again_from_its_deal(now, data):
    view = now.view(data.draw(st.integers(0, now.rules.players - 1)))
    imagined = imagine(view)
    assert imagined.view(view.seat) == view
    assert imagined.positions()[-1] == imagined
    assert sorted([*sum(imagined.deal.hands, ()), *imagined.deal.yard]) == sorted(
        [*sum(now.deal.hands, ()), *now.deal.yard]
    )


def test_imagined_rounds_come_up_as_often_as_in_the_enumeration():
    chi_square = freedom = 0
    for view, alike in cases()[::20]:
        truth = Counter((now.hands, now.yard) for now, _ in alike)
        found = Counter((now.hands, now.yard) for now in (imagine(view) for _ in range(200)))
        assert found.keys() <= truth.keys()
        expected = {deal: 200 * ways / len(alike) for deal, ways in truth.items()}
        chi_square += sum((found[deal] - mean) ** 2 / mean for deal, mean in expected.items())
        freedom += len(truth) - 1
    assert freedom > 300
    assert chi_square == pytest.approx(freedom, abs=4 * (2 * freedom) ** 0.5)


def test_a_seed_imagines_the_same_round_without_the_kernel(monkeypatch):
    now = random_round(4, 1).positions()[40]
    compiled = imagine(now.view(rng=Chance(1)))
    monkeypatch.setattr(kernel, "is_available", lambda: False)
    assert imagine(now.view(rng=Chance(1))) == compiled


def test_a_staged_position_is_imagined_with_its_own_tiles_alone():
    now = cf.Round.from_tiles(hands=["6-2 4-3", "5-4 1-1"], yard="8-8 7-0", plays=OPENED)
    assert now.view() == table(hand_sizes=[2, 2], unseen="5-4 1-1 8-8 7-0")
    assert odds.holds(now.view(), 1, 4) == Fraction(1, 2)
    imagined = imagine(now.view())
    assert {*imagined.hands[1], *imagined.yard} == {*now.hands[1], *now.yard}


@settings(max_examples=10)
@given(positions())
def test_stepping_a_view_gives_the_views_of_the_real_round(last):
    before, *later = last.positions()[-12:]
    view = before.view(0)
    for now in later:
        move, gained = now.moves[-1], set(now.hands[0]) - set(view.hand)
        view = odds.view_after(view, move, *gained)
        # Only a showing of hands can tell that a round is blocked before everybody has passed.
        assert view == now.view(0) or (now.is_blocked and view.legal_moves() == (PASS,))


def test_the_possible_moves_are_those_of_the_deals_that_look_the_same():
    for view, alike in cases():
        moves = {move for now, _ in alike for move in now.legal_moves()}
        assert set(odds.possible_moves(view)) == moves


@pytest.mark.parametrize(
    ("changes", "move", "reason"),
    [
        ({"turn": 1, "lacks": {1: [6]}}, ["6-4 on 9-4"], "Player 2 cannot have had 6-4"),
        ({"turn": 1}, ["4-3 on 9-4"], "4-3 is not in that hand"),
        ({"turn": 1}, ["4-1 on 9-2"], "open end of 9-2 is a two"),
        ({"turn": 1}, ["pass"], "who can draw must"),
        ({"turn": 1}, ["draw", "1-1"], "own draw"),
        (
            {"turn": 1, "hand_sizes": [2, 40]},
            ["draw"],
            "that Player 2 has no two or four",
        ),
        ({"hand": "1-1 0-0"}, ["draw"], "which tile was drawn"),
        ({"hand": "1-1 0-0"}, ["draw", "9-4"], "9-4 is not an unseen tile"),
    ],
)
def test_a_step_that_no_deal_allows_is_refused_with_its_reason(changes, move, reason):
    with pytest.raises(cf.IllegalMove, match=reason):
        odds.view_after(table(**changes), *move)


def test_the_pass_that_would_leave_nobody_able_to_play_shows_the_round_to_be_blocked():
    view = table(hand="1-1 0-0", hand_sizes=[2, 1], unseen="4-4 5-5 6-6", turn=1)
    with pytest.raises(odds.AlreadyBlocked):
        odds.view_after(view, PASS)
