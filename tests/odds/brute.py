"""Every deal that leads to a view, found by replaying each one on the engine."""

from dataclasses import replace
from fractions import Fraction
from itertools import combinations, permutations

import chickenfoot_widgets as cf


def small_rounds(count, players, hand_size, yard, highest=3, **house_rules):
    """Rounds of random play with a few tiles. `hand_size` has a size for each seat."""
    rules = cf.Rules(players, highest=highest, hand_size=1, trains=2, **house_rules)
    for seed in range(count):
        chance = cf.game.Chance(seed, players)
        tiles = list(rules.tiles[1:])
        chance.shuffle(tiles)
        hands = [[tiles.pop() for _ in range(size)] for size in hand_size]
        now = cf.Round.from_tiles(rules, highest, hands, tiles[:yard], chance.below(players))
        while not now.is_over:
            now = now.apply(chance.choice(now.legal_moves()))
        yield now


def every_deal(played, seat):
    """For each step of a round, the rounds that `seat` cannot tell from it.

    Each comes with the chance that opponents who pick blindly would have played it so.
    """
    deal, positions = played.deal, played.positions()
    others = [t for t in (*sum(deal.hands, ()), *deal.yard) if t not in deal.hands[seat]]
    sizes = [len(hand) for other, hand in enumerate(deal.hands) if other != seat]
    alike = [[] for _ in positions]
    views = [position.view(seat) for position in positions]
    for hands, rest in _hands(others, sizes):
        hands.insert(seat, deal.hands[seat])
        for yard in permutations(rest, len(deal.yard)):
            start = replace(deal, hands=tuple(hands), yard=yard)
            now, chance = cf.Round.start(start), Fraction(1)
            for step, move in enumerate([*played.moves, None]):
                if now.hands[seat] != views[step].hand:
                    break
                if now.turn != seat or now.legal_moves() == views[step].legal_moves():
                    alike[step].append((now, chance))
                if move not in now.legal_moves():
                    break
                chance /= len(now.legal_moves())
                now = now.apply(move)
    return list(zip(views, alike, strict=True))


def _hands(tiles, sizes):
    if not sizes:
        yield [], tiles
        return
    for hand in combinations(tiles, sizes[0]):
        for hands, rest in _hands([t for t in tiles if t not in hand], sizes[1:]):
            yield [cf.Hand.tidy(hand), *hands], rest


def has(hand, number):
    return any(number in tile for tile in hand)
