"""The standard rules and the house rules that a table may agree on."""

from collections.abc import Iterable
from contextlib import suppress
from dataclasses import dataclass
from typing import Literal

from ..support.checks import Refusal, whole_number
from ..support.words import quoted
from .tiles import HIGHEST, Hand, Tile, domino_set

TOES = 3
FEWEST_PLAYERS, MOST_PLAYERS = 2, 8
MOST_TRAINS = 8
MOST_FOR_DOUBLE_BLANK = 1000
DOUBLE_NINE_HANDS = {2: 21, 3: 14, 4: 11, 5: 8, 6: 7, 7: 6, 8: 5}

Opening = Literal["search", "held"]


@dataclass(frozen=True, init=False, repr=False)
class Rules:
    """How a table plays. `Rules(players=4)` is the standard game; the rest are house rules.

    highest: the largest number in the set, 3 to 18. There is one round for each double.
    hand_size: how many tiles each player is dealt.
    trains: how many tiles must go on the center double before the table is open.
    reserve: how many tiles at the back of the yard are never drawn.
    double_blank: the points for 0-0 left in a hand.
    opening: "search" for the center double before the deal, or deal first and see who "held" it.
    short_feet: if True, a foot needs only as many toes as there are tiles left to give it.
    """

    players: int
    highest: int
    hand_size: int
    trains: int
    reserve: int
    double_blank: int
    opening: Opening
    short_feet: bool

    def __init__(
        self,
        players: int = 4,
        *,
        highest: int = 9,
        hand_size: int | None = None,
        trains: int | None = None,
        reserve: int | None = None,
        double_blank: int = 0,
        opening: Opening = "search",
        short_feet: bool = False,
    ) -> None:
        players = whole_number("players", players, FEWEST_PLAYERS, MOST_PLAYERS)
        highest = whole_number("highest", highest, 3, HIGHEST)
        if opening not in ("search", "held"):
            raise Refusal(f'opening must be "search" or "held", not {quoted(opening)}.')
        if not isinstance(short_feet, bool):
            raise Refusal(f"short_feet must be True or False, not {quoted(short_feet)}.")
        shuffled = len(domino_set(highest)) - (opening == "search")
        hand_size = _hand_size(hand_size, players, highest, shuffled)
        vars(self).update(  # A frozen dataclass refuses `self.players = players`.
            players=players,
            highest=highest,
            hand_size=hand_size,
            trains=_trains(trains, players, highest),
            reserve=_reserve(reserve, players, yard=shuffled - players * hand_size),
            double_blank=whole_number("double_blank", double_blank, 0, MOST_FOR_DOUBLE_BLANK),
            opening=opening,
            short_feet=short_feet,
        )

    @property
    def tiles(self) -> Hand:
        """The whole set."""
        return domino_set(self.highest)

    @property
    def rounds(self) -> int:
        """How many rounds make a whole game: one for each double."""
        return self.highest + 1

    def points(self, tile: Tile) -> int:
        """What `tile` costs if it is still in a hand when the round ends."""
        return tile.high + tile.low or self.double_blank

    def score(self, hand: Iterable[Tile]) -> int:
        """What a whole hand costs."""
        return sum(map(self.points, hand))

    @property
    def house_rules(self) -> dict[str, object]:
        """The settings that differ from the standard ones."""
        standard = Rules(self.players)
        with suppress(ValueError):  # A tiny set may have no standard hand for this many players.
            standard = Rules(self.players, highest=self.highest)
        usual = vars(standard) | {"highest": 9}
        return {rule: value for rule, value in vars(self).items() if value != usual[rule]}

    def __repr__(self) -> str:
        settings = {"players": self.players} | self.house_rules
        return f"Rules({', '.join(f'{rule}={value!r}' for rule, value in settings.items())})"


def rules_for(players: int, rules: Rules | None) -> Rules:
    """The rules for a table of `players`: the standard ones, or `rules` if they fit."""
    if rules is None:
        if not FEWEST_PLAYERS <= players <= MOST_PLAYERS:
            raise Refusal(f"Chicken Foot is for 2 to 8 players, not {players}.")
        return Rules(players)
    if not isinstance(rules, Rules):
        raise Refusal(f"rules must be made by Rules(...), not {quoted(rules)}.")
    if rules.players != players:
        raise Refusal(f"The rules are for {rules.players} players, but the table has {players}.")
    return rules


def _hand_size(agreed: int | None, players: int, highest: int, shuffled: int) -> int:
    if agreed is None:
        if highest == 9:
            return DOUBLE_NINE_HANDS[players]
        if share := (len(domino_set(highest)) - 1) * 4 // 5 // players:
            return share
        raise Refusal(f"A double-{highest} set has too few tiles for {players} players.")
    size = whole_number("hand_size", agreed, 1)
    if players * size > shuffled:
        raise Refusal(
            f"A hand_size of {size} for {players} players needs {players * size} tiles, "
            f"but a double-{highest} set has only {shuffled} to deal."
        )
    return size


def _trains(agreed: int | None, players: int, highest: int) -> int:
    if agreed is None:
        return min(players, highest)
    trains = whole_number("trains", agreed, 2, MOST_TRAINS)
    if trains > highest:
        raise Refusal(
            f"There cannot be {trains} trains: only {highest} tiles "
            f"of a double-{highest} set match the center."
        )
    return trains


def _reserve(agreed: int | None, players: int, yard: int) -> int:
    if agreed is None:
        return min(2 if players == 2 else 1, yard)
    reserve = whole_number("reserve", agreed, 0)
    if reserve > yard:
        raise Refusal(f"The reserve cannot be {reserve}: the deal leaves a yard of {yard}.")
    return reserve
