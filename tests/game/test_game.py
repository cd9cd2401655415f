import pickle
from hashlib import sha256

import pytest
from hypothesis import given
from hypothesis import strategies as st

from chickenfoot_widgets import Game, Rules, play_game
from chickenfoot_widgets.game import Chance
from tests.staging import any_rules, staged


@pytest.mark.parametrize("highest", [3, 9, 12])
def test_a_game_has_a_round_for_each_double_from_the_highest_down(highest):
    game = play_game(["random"] * 2, Rules(2, highest=highest), seed=1)
    assert [played.center for played in game.rounds] == list(range(highest, -1, -1))
    assert game.is_over


def test_the_lowest_total_wins_the_game_whoever_won_more_rounds():
    hands = {2: ["1-0", "3-0"], 1: ["2-0", "3-0"], 0: ["9-8", "3-1"]}
    rounds = tuple(staged(hands[center], ["pass"], center=center) for center in hands)
    game = Game(rounds, length=3)
    assert [played.winners for played in rounds] == [(0,), (0,), (1,)]
    assert (game.totals, game.winners) == ((20, 10), (1,))


def test_equal_lowest_totals_share_the_game():
    assert Game.of(staged(["6-0", "8-7", "4-2"], ["pass"])).winners == (0, 2)


def test_an_unfinished_round_counts_for_nothing_and_must_be_finished_first():
    game = Game.start(Rules(2), seed=1)
    assert (game.totals, game.winners, game.is_over) == ((0, 0), (), False)
    with pytest.raises(ValueError, match="Finish this round first"):
        game.with_next_round()


def test_no_round_follows_the_last():
    with pytest.raises(ValueError, match="The game is over"):
        play_game(["random"] * 2, seed=1, rounds=1).with_next_round()


@given(any_rules(), st.integers(0, 2**63 - 1), st.randoms(use_true_random=False))
def test_every_round_ends_and_no_tile_is_made_or_lost(rules, seed, chance):
    now = Game.start(rules, seed).rounds[0]
    untouched = min(rules.reserve, len(now.yard))
    # A tile is drawn once and played once at most, with under a lap of passes in between.
    for _ in range(2 * len(rules.tiles) * (rules.players + 1)):
        tiles = [*now.board.tiles, *now.yard, *(tile for hand in now.hands for tile in hand)]
        assert sorted(tiles) == sorted(rules.tiles)
        assert len(now.yard) >= untouched
        if now.is_over:
            break
        now = now.apply(chance.choice(now.legal_moves()))
    assert now.is_over
    assert {now.scores[seat] for seat in now.winners} == {min(now.scores)}


def test_chance_is_splitmix64():
    chance = Chance()  # The generator's well-known first outputs from a state of zero.
    assert [chance.getrandbits(64) for _ in range(2)] == [0xE220A8397B1DCDAF, 0x6E789E6AA1B965F4]


def test_a_seed_gives_the_game_that_it_has_always_given():
    game = play_game(["random", "heaviest", "random", "random"], seed=7)
    moves = " ".join(str(move) for played in game.rounds for move in played.moves)
    assert str(game.rounds[0].deal.hands[0]) == "9-8 9-7 8-4 7-7 7-5 6-2 5-1 4-4 4-0 2-2 1-1"
    assert game.totals == (245, 182, 306, 286)
    assert sha256(moves.encode()).hexdigest()[:16] == "45754ef956d1cd6e"


def test_a_seed_deals_the_same_tiles_whoever_plays():
    one, other = (play_game([name] * 3, seed=5) for name in ("random", "heaviest"))
    assert [played.deal for played in one.rounds] == [played.deal for played in other.rounds]
    assert one.totals != other.totals


def test_a_game_without_a_seed_records_the_one_that_repeats_it():
    game = play_game(["random"] * 2, rounds=1)
    assert play_game(["random"] * 2, seed=game.seed, rounds=1) == game


def test_a_game_can_be_sent_to_another_process():
    game = play_game(["random"] * 3, seed=1, rounds=2)
    assert pickle.loads(pickle.dumps(game)) == game


@pytest.mark.parametrize(
    ("change", "cause"),
    [
        ({"strategies": ["random", "heavyest"]}, "no strategy 'heavyest'. Did you mean .heaviest"),
        ({"strategies": "random"}, "a strategy for each seat"),
        ({"strategies": ["random"] * 9}, "2 to 8 players, not 9"),
        ({"strategies": ["random", lambda view: "pass"]}, "may not pass when you can play"),
        ({"rules": Rules(4)}, "rules are for 4 players, but the table has 2"),
        ({"seed": -1}, "seed must be a whole number"),
        ({"rounds": 11}, "rounds must be a whole number from 1 to 10"),
    ],
)
def test_a_game_that_cannot_be_played_is_refused_with_the_cause(change, cause):
    with pytest.raises(ValueError, match=cause):
        play_game(**{"strategies": ["random", "random"], "seed": 1} | change)
