"""Small positions and random ones, for tests in every folder."""

from hypothesis import strategies as st

import chickenfoot_widgets as cf

NAMES = ["Ada", "Ben", "Cy", "Dee", "Eve", "Flo", "Gus", "Hal"]


def staged(hands, moves=(), yard="", center=9, leader=0, **house_rules):
    """A round with these hands (text such as "9-5 5-5") after these moves."""
    rules = cf.Rules(players=len(hands), **house_rules)
    names = NAMES[: len(hands)]
    return cf.Round.from_tiles(rules, center, hands, yard, leader, names=names, moves=moves)


def random_round(players=4, seed=0, **house_rules):
    """A whole first round of random play."""
    rules = cf.Rules(players=players, **house_rules)
    game = cf.play_game(["random"] * players, rules, seed, names=NAMES[:players], rounds=1)
    return game.rounds[0]


@st.composite
def any_rules(draw, highest=12):
    """Any mixture of house rules, for sets up to `highest`."""
    highest = draw(st.integers(3, highest))
    players = draw(st.integers(2, 8))
    others = (highest + 1) * (highest + 2) // 2 - 1
    hand_size = draw(st.integers(1, others // players))
    return cf.Rules(
        players=players,
        highest=highest,
        hand_size=hand_size,
        trains=draw(st.integers(2, min(8, highest))),
        reserve=draw(st.integers(0, min(3, others - players * hand_size))),
        double_blank=draw(st.sampled_from([0, 25, 50])),
        opening=draw(st.sampled_from(["search", "held"])),
        short_feet=draw(st.booleans()),
    )
