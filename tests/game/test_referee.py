from itertools import product

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from chickenfoot_widgets import IllegalMove, Move, Tile, play_game
from tests.staging import any_rules, staged

HANDS = ["9-5 5-5 5-2 9-1 8-7", "9-3 3-1 5-1 2-0"]
OPEN = ["9-5 on 9-9", "9-3 on 9-9"]
FOOT = [*OPEN, "5-5 on 9-5", "5-1 on 5-5"]


def refusal(now, move):
    with pytest.raises(IllegalMove) as caught:
        now.apply(move)
    return str(caught.value)


@pytest.mark.parametrize(
    ("moves", "move", "message"),
    [
        ([], "5-2 on 9-9", "The center 9-9 needs two more trains, so you must play a nine."),
        ([], "9-3 on 9-9", "It is Ada's turn, and 9-3 is not in that hand."),
        ([], "pass", "You may not pass when you can play, and 9-5 fits."),
        ([], "draw", "You may not draw when you can play, and 9-5 fits."),
        (OPEN[:1], "9-3 on 9-5", "The center 9-9 needs one more train, so 9-3 must go on 9-9."),
        (OPEN, "9-5 on 9-9", "9-5 is already on the table."),
        (OPEN, "8-7 on 9-5", "8-7 matches no open end. You need a three or a five."),
        (OPEN, "5-2 on 9-3", "The open end of 9-3 is a three, and 5-2 has no three."),
        (OPEN, "5-2 on 5-4", "5-4 is not on the table, so nothing can be played on it."),
        (
            OPEN,
            "9-1 on 9-9",
            "Every train has been started, and no more may be added. You need a three or a five.",
        ),
        (
            OPEN,
            "5-2 on 9-9",
            "Every train has been started, and no more may be added. Play on an open end.",
        ),
        (
            [*OPEN, "5-2 on 9-5"],
            "3-1 on 9-5",
            "9-5 has no open end left. Play at the tip of a train.",
        ),
        (FOOT, "9-1 on 5-1", "The foot on 5-5 needs two more toes, so you must play a five."),
        (FOOT, "5-2 on 5-1", "The foot on 5-5 needs two more toes, so 5-2 must go on 5-5."),
        ([], "9-5", """'9-5' is not a move. Write one like "9-4 on 9-9", "draw" or "pass"."""),
        (
            [],
            Move("play", Tile(9, 5), Tile(9, 9)),
            'Make a play with Move.parse, like Move.parse("9-4 on 9-9").',
        ),
    ],
)
def test_a_refused_move_is_told_which_rule_it_breaks(moves, move, message):
    assert refusal(staged(HANDS, moves), move) == message


@pytest.mark.parametrize(
    ("yard", "moves", "move", "message"),
    [
        ("9-1 8-1 8-2", [], "pass", "You must draw a tile from the yard before you may pass."),
        ("9-1 8-1 8-2", ["draw"], "pass", "The tile you drew, 9-1, fits, so you must play it."),
        (
            "7-1 9-1 8-1 8-2",
            ["draw"],
            "draw",
            "You may draw only one tile in a turn, so now you must pass.",
        ),
        (
            "8-1 8-2",
            [],
            "draw",
            "The yard is down to its reserve, so you cannot draw. You must pass.",
        ),
        ("", [], "draw", "The yard is empty, so you cannot draw. You must pass."),
    ],
)
def test_a_refused_draw_or_pass_is_told_what_to_do_instead(yard, moves, move, message):
    assert refusal(staged(["2-1", "9-3"], moves, yard), move) == message


def test_an_illegal_move_is_a_value_error():
    assert issubclass(IllegalMove, ValueError)


@settings(max_examples=25)
@given(any_rules(highest=6), st.integers(0, 10**6))
def test_a_play_is_accepted_exactly_when_a_count_of_the_table_allows_it(rules, seed):
    played = play_game(["random"] * rules.players, rules, seed, rounds=1).rounds[0]
    for now in played.positions()[:-1]:
        allowed = plays_by_counting(now)
        accepted = set()
        for tile, on in product(now.hands[now.turn], now.board.tiles):
            try:
                now.apply(f"{tile} on {on}")
            except IllegalMove:
                continue
            accepted.add((tile, on))
        assert accepted == allowed
        offered = [(move.tile, move.number) for move in now.legal_moves() if move.tile]
        matched = {(tile, number) for tile, on in allowed for number in {*tile} & {*on}}
        assert sorted(offered) == sorted(matched)


def plays_by_counting(now):
    """The rules a second way: each tile on the table has room for so many more."""
    rules, center = now.rules, Tile(now.center, now.center)
    room, showing = {center: rules.trains}, {center: now.center}
    for move in now.moves:
        if tile := move.tile:
            room[move.on] -= 1
            showing[tile] = tile.pips - showing[move.on]
            unlaid = sum(tile.high in t and t != tile and t not in room for t in rules.tiles)
            toes = min(3, unlaid) if rules.short_feet else 3
            room[tile] = toes if tile.is_double else 1
    ends = [tile for tile in room if room[tile]]
    ends = [tile for tile in ends if tile.is_double] or ends
    return {(tile, on) for tile in now.hands[now.turn] for on in ends if showing[on] in tile}
