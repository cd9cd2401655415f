"""Measure the board layout on random rounds, with shapely as an independent judge.

Run `python benchmarks/layout.py`. It exits with an error if a target is missed.
"""

import argparse
import sys
import time
from statistics import fmean, median

import shapely

import chickenfoot_widgets as cf
from chickenfoot_widgets.drawing.spots import hub_radius

TOUCHING = 0.2
WIDTH, HEIGHT = 40, 25
LEAST_TOUCHING, LEAST_FITTING = 0.98, 0.90
STANDARD = [cf.Rules(2), cf.Rules(4), cf.Rules(8)]
OTHERS = [
    cf.Rules(3),
    cf.Rules(6),
    cf.Rules(2, highest=12),
    cf.Rules(4, highest=12),
    cf.Rules(4, highest=15),
    cf.Rules(2, highest=18),
    cf.Rules(8, highest=18),
]


def random_rounds(rules, count):
    """The rounds of whole games, with seeds counting up from 0."""
    games = -(-count // rules.rounds)
    played = (cf.play_game(["random"] * rules.players, rules, seed) for seed in range(games))
    return [each for game in played for each in game.rounds][:count]


def measure(played):
    positions = played.positions()
    start = time.process_time()
    steps = [cf.layout(now) for now in positions]
    seconds = time.process_time() - start
    final = steps[-1]
    shapes = {tile: shapely.Polygon(place.corners) for tile, place in final.items()}
    tiles = list(shapes.values())
    one, other = shapely.STRtree(tiles).query(tiles, predicate="intersects")
    left, top, right, bottom = shapely.total_bounds(tiles)
    if radius := hub_radius(played.rules.trains):
        shapes[played.board.center_tile] = shapely.Point(0, 0).buffer(radius)
    return {
        "plays": len(played.board.plays),
        "overlaps": int((one < other).sum()),
        "moved": sum(place != final[tile] for step in steps for tile, place in step.items()),
        "touching": sum(
            shapes[play.tile].distance(shapes[play.on]) <= TOUCHING for play in played.board.plays
        ),
        "width": right - left,
        "height": bottom - top,
        "seconds": seconds,
    }


def report(rules, count):
    """Print a row of the table, and say whether it meets the targets."""
    rows = [measure(played) for played in random_rounds(rules, count)]
    total = {key: sum(row[key] for row in rows) for key in rows[0]}
    touching = total["touching"] / total["plays"]
    fitting = fmean(row["width"] <= WIDTH and row["height"] <= HEIGHT for row in rows)
    width, height = (median(row[side] for row in rows) for side in ("width", "height"))
    print(
        f"| double-{rules.highest} | {rules.players} | {count:,} | {total['overlaps']} "
        f"| {total['moved']} | {touching:.2%} | {fitting:.1%} | {width:.0f} by {height:.0f} "
        f"| {1000 * total['seconds'] / total['plays']:.2f} |",
        flush=True,
    )
    tidy = touching >= LEAST_TOUCHING and fitting >= LEAST_FITTING
    return total["overlaps"] == total["moved"] == 0 and (tidy or rules not in STANDARD)


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--rounds", type=int, default=1000, help="for 2, 4 and 8 players")
    rounds = parser.parse_args().rounds
    print(
        "| Set | Players | Rounds | Overlaps | Moved | Touch their parent "
        f"| Fit {WIDTH} by {HEIGHT} | Median size | ms a play |\n{'|---' * 9}|"
    )
    met = [report(rules, rounds) for rules in STANDARD]
    met += [report(rules, max(1, rounds // 10)) for rules in OTHERS]
    if not all(met):
        sys.exit("A target was missed.")


if __name__ == "__main__":
    main()
