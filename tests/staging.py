"""Small positions and random ones, for tests in every folder."""

from hypothesis import strategies as st

import chickenfoot_widgets as cf
from chickenfoot_widgets.game.rules import (
    FEWEST_PLAYERS,
    HOUSE_RULES,
    LARGE_SET,
    MOST_PLAYERS,
    MOST_SEATS,
)

NAMES = ["Ada", "Ben", "Cy", "Dee", "Eve", "Flo", "Gus", "Hal"]
_ALL_NAMES = [*NAMES, "Ivy", "Jo", "Kit", "Lou"]


def staged(hands, moves=(), yard="", center=9, leader=0, **house_rules):
    """A round with these hands (text such as "9-5 5-5") after these moves."""
    rules = cf.Rules(players=len(hands), **house_rules)
    names = _ALL_NAMES[: len(hands)]
    return cf.Round.from_tiles(rules, center, hands, yard, leader, names=names, moves=moves)


def random_round(players=4, seed=0, **house_rules):
    """A whole first round of random play."""
    rules = cf.Rules(players=players, **house_rules)
    game = cf.play_game(["random"] * players, rules, seed, names=_ALL_NAMES[:players], rounds=1)
    return game.rounds[0]


@st.composite
def any_rules(draw, highest=12):
    """Any mixture of house rules, for sets up to `highest`."""
    most_players = MOST_SEATS if highest >= LARGE_SET else MOST_PLAYERS
    players = draw(st.integers(FEWEST_PLAYERS, most_players))
    agreed = {}
    for name, rule in HOUSE_RULES.items():
        top = agreed.get("highest", highest)
        others = len(cf.domino_set(top)) - 1
        share, yard = others // players, others - players * agreed.get("hand_size", 0)
        room = {"highest": top, "hand_size": share, "trains": top, "reserve": min(3, yard)}
        if rule.least is None:
            agreed[name] = draw(st.sampled_from(list(rule.choices)))
        elif name == "highest" and players > MOST_PLAYERS:
            agreed[name] = draw(st.integers(LARGE_SET, highest))
        elif name == "target":
            agreed[name] = draw(st.none() | st.integers(1, 500))
        else:
            limits = [most for most in (rule.most, room.get(name)) if most is not None]
            agreed[name] = draw(st.integers(rule.least, min(limits, default=1000)))
    return cf.Rules(players, **agreed)
