"""Teach the learner by self-play, and write its weights to `kernel/weights.json`.

python benchmarks/train_learner.py two|more [--steps N]

The method is REINFORCE. Every seat is the network, picking plays at random with better-judged ones
likelier. Each deal is played several times, and a seat's choices are made likelier in the playouts
where it ended further ahead than in the others. The kernel plays with the rounded weights, and
NumPy works out the gradient. Sums of floats differ between processors, so another machine may learn
other weights. New weights change the learner's games, which a release must not do.
"""

import argparse
import json
import random
from functools import cache
from time import process_time

import numba
import numpy as np

import chickenfoot_widgets as cf
from chickenfoot_widgets.kernel.chance import below, start_streams
from chickenfoot_widgets.kernel.compiling import inner
from chickenfoot_widgets.kernel.network import judge, notice, survey
from chickenfoot_widgets.kernel.playing import player
from chickenfoot_widgets.kernel.policies import FEATURES, HIDDEN, POLICY, SHIFT, WEIGHTS
from chickenfoot_widgets.kernel.rules import deal, list_plays
from chickenfoot_widgets.kernel.table import bare_table

STEPS = {"two": 3000, "more": 6000}
TABLES, DEALS, PLAYOUTS = 8, 16, 6  # A step plays 8 sets of rules, 16 deals of each, 6 times each.
FIRST_RATE, LAST_RATE = 0.01, 0.0005
INPUT_UNIT, OUTPUT_UNIT = 2**12, 2**8
WORTH_UNIT = INPUT_UNIT * OUTPUT_UNIT >> SHIFT
MOST_ROWS = 500_000
SEED = 1  # Nothing is measured on these deals.


standard_rules = cache(cf.Rules)


def some_rules(table, chance):
    """Half the time the standard rules, and otherwise a mixture of house rules."""
    players = 2 if table == "two" else chance.choice([3, 3, 4, 4, 4, 4, 4, 5, 6, 7, 8])
    if chance.random() < 0.5:
        return standard_rules(players)
    house = {
        "highest": chance.choice([6, 6, 12, 12, 12, 15]),
        "trains": chance.choice([2, 4, 6]),
        "reserve": chance.choice([0, 3]),
        "hand_size": chance.randint(3, 45 // players),
        "double_blank": chance.choice([25, 50, 100]),
        "opening": "held",
        "short_feet": True,
        "blank": 25,
        "draw": "until",
    }
    house = {rule: value for rule, value in house.items() if chance.random() < 0.22}
    if players > 2 and house.get("highest", 9) >= 12 and chance.random() < 0.4:
        players = chance.randint(9, 12)
    try:
        return cf.Rules(players, **house)
    except ValueError:
        return some_rules(table, chance)


@cache
def tables_for(rules):
    return bare_table(rules).repeat(3)


@inner
def explore(table, seat, tools):
    """Pick a play by chance, and note for each how much likelier a good result should make it."""
    mind, used, noticed, doubles, seats, pulls = tools
    count, first = list_plays(table, seat), used[0]
    if count == 1:
        return 0
    survey(table, seat, mind)
    most = -np.inf
    for row in range(first, first + count):
        number, opens = table.plays[row - first, 0] + 0, table.plays[row - first, 1] + 0
        notice(table, seat, mind, number, opens)
        for feature in range(FEATURES):
            noticed[row, feature] = mind.noticed[feature]
        doubles[row], seats[row] = number == opens, seat
        pulls[row] = judge(mind, int(number == opens)) / WORTH_UNIT
        most = max(most, pulls[row])
    total = 0.0
    for row in range(first, first + count):
        pulls[row] = np.exp(pulls[row] - most)
        total += pulls[row]
    left, choice = below(table, seat + 1, 2**24) / 2**24, 0
    for row in range(first, first + count):
        choice = row - first if left >= 0 else choice
        pulls[row] /= -total
        left += pulls[row]
    pulls[first + choice] += 1
    used[0] += count
    return choice


play_out = player(explore)


@numba.njit(error_model="numpy")
def play_deals(tables, minds, first_deal, used, noticed, doubles, seats, pulls):
    """Play some deals, and scale each play's pull by how well its playout went for its seat."""
    table, players, start = tables[2], tables[0].players, used[0]
    leads, starts = np.zeros((PLAYOUTS, players)), np.zeros(PLAYOUTS + 1, np.int64)
    squares = 0.0
    for index in range(first_deal, first_deal + DEALS):
        tables[1] = tables[0]
        start_streams(tables[1], SEED, index)
        deal(tables[1], index)
        for playout in range(PLAYOUTS):
            tables[2], starts[playout] = tables[1], used[0]
            start_streams(table, SEED + 1 + playout, index)
            play_out(table, (minds[0], used, noticed, doubles, seats, pulls))
            everyone = 0
            for seat in range(players):
                everyone += table.points[seat]
            for seat in range(players):
                leads[playout, seat] = everyone - players * table.points[seat]
        starts[PLAYOUTS] = used[0]
        for seat in range(players):
            usual = leads[:, seat].mean()
            for playout in range(PLAYOUTS):
                leads[playout, seat] -= usual
                squares += leads[playout, seat] ** 2
        for playout in range(PLAYOUTS):
            for row in range(starts[playout], starts[playout + 1]):
                pulls[row] *= leads[playout, seats[row]]
    spread = np.sqrt(1 + squares / (DEALS * PLAYOUTS * players))
    for row in range(start, used[0]):  # Or rules with high scores would drown out the rest.
        pulls[row] /= spread


class Trainee:
    """The network in floats. It learns on features moved to mean 0 and scaled to spread 1."""

    def __init__(self, table):
        self.table, self.chance, self.deals = table, random.Random(SEED), 0
        self.minds = np.zeros(1, POLICY)
        self.noticed = np.zeros((MOST_ROWS, FEATURES), np.float32)
        self.columns = [np.zeros(MOST_ROWS, kind) for kind in (np.bool_, np.int8, np.float32)]
        noticed = np.vstack([self.play()[0].copy() for _ in range(64)])
        spread = np.maximum(noticed.std(axis=0), 0.4)
        self.scaling = np.diag(1 / spread)
        self.scaling[0] = -noticed.mean(axis=0) / spread  # The first feature is always 1.
        self.scaling[0, 0] = 1
        normal = np.random.default_rng(SEED).normal
        inputs = normal(0, FEATURES**-0.5, (FEATURES, HIDDEN))
        self.weights = [np.stack([inputs, inputs]), np.stack([normal(0, 0.05, HIDDEN)] * 2)]
        self.means, self.squares = ([0 * part for part in self.weights] for _ in range(2))

    def rounded(self):
        inputs, outputs = self.weights
        inputs, outputs = self.scaling @ inputs * INPUT_UNIT, outputs * OUTPUT_UNIT
        return inputs.round().astype(np.int32), outputs.round().astype(np.int32)

    def play(self):
        used, tables = np.zeros(1, np.int64), tables_for(some_rules(self.table, self.chance))
        play_deals(tables, self.minds, self.deals, used, self.noticed, *self.columns)
        self.deals += DEALS
        doubles, _, pulls = (column[: used[0]] for column in self.columns)
        return self.noticed[: used[0]], doubles, pulls

    def gradients(self):
        self.minds["inputs"], self.minds["outputs"] = self.rounded()
        inputs, outputs = (self.scaling @ self.weights[0]).astype(np.float32), self.weights[1]
        into = np.zeros(inputs.shape)
        for _ in range(TABLES):
            noticed, doubles, pulls = self.play()
            # Most choices come to be nearly certain, and those teach nearly nothing.
            matters = abs(pulls) > 0.003
            for kind in 0, 1:
                rows = np.flatnonzero(matters & (doubles == kind))
                seen, pull = noticed.take(rows, axis=0), pulls.take(rows)
                active = (seen @ inputs[kind] > 0).astype(np.float32)
                active *= pull[:, None]
                into[kind] += seen.T @ active
        out_of = (into * inputs).sum(axis=1)
        return self.scaling.T @ into * outputs[:, None], out_of

    def learn(self, step, rate):
        """One step of Adam."""
        parts = zip(self.weights, self.means, self.squares, self.gradients(), strict=True)
        for weights, mean, square, gradient in parts:
            mean += 0.1 * (gradient - mean)
            square += 0.005 * (gradient**2 - square)
            spread = np.sqrt(square / (1 - 0.995**step)) + 1e-6
            weights += rate * (mean / (1 - 0.9**step) / spread - 0.02 * weights)


def save(table, inputs, outputs):
    networks = json.loads(WEIGHTS.read_bytes()) if WEIGHTS.exists() else {}
    networks[table] = {"inputs": inputs.tolist(), "outputs": outputs.tolist()}
    WEIGHTS.write_text(json.dumps(networks, separators=(",", ":")).replace("],", "],\n") + "\n")


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("table", choices=STEPS)
    parser.add_argument("--steps", type=int)
    options = parser.parse_args()
    trainee, steps = Trainee(options.table), options.steps or STEPS[options.table]
    for step in range(1, steps + 1):
        trainee.learn(step, FIRST_RATE + (LAST_RATE - FIRST_RATE) * step / steps)
    save(options.table, *trainee.rounded())
    print(f"{steps * TABLES * DEALS * PLAYOUTS:,} rounds in {process_time():.0f} CPU seconds")


if __name__ == "__main__":
    main()
