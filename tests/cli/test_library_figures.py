"""The library's games give figures that are known from elsewhere: the same games written straight
in C, published values, and exact counts made here without the rules language."""

import itertools
import json
import math
import os
import subprocess
from collections import Counter
from fractions import Fraction

from harness import ROOT, SANITIZED, CommandTest

# Some 150 figures are compared, so each is allowed four standard errors.
ERRORS_ALLOWED = 4


class FigureTest(CommandTest):
    def simulate(self, variant, players, games, *flags):
        path = variant if os.path.isabs(variant) else ROOT / "variants" / f"{variant}.yaml"
        report = self.json("sim", path, "--players", players, "--seed", 1,
                           "--games", games // 20 if SANITIZED else games, *flags)
        self.assertEqual(report["unfinished"], 0)
        return report

    def house_rule(self, parent, text):
        return self.write("probe.yaml", f"variant: Probe\nextends: {ROOT}/variants/{parent}.yaml\n"
                          + text)

    def assert_mean(self, measured, expected, deviation, games):
        self.assertAlmostEqual(measured, float(expected),
                               delta=ERRORS_ALLOWED * deviation / math.sqrt(games))

    def assert_share(self, report, measure, expected):
        self.assert_mean(report["measures"][measure]["mean"], expected,
                         math.sqrt(expected * (1 - expected)), report["games"])

    def assert_scores(self, report, expected, deviation):
        for seat, value in zip(report["seats"], expected, strict=True):
            self.assert_mean(seat["score"]["mean"], value, deviation, report["games"])


class Baseline(FigureTest):
    """Random play agrees with tests/bench/baseline.c, a second reading of the same rules."""

    def setUp(self):
        super().setUp()
        self.baseline = self.folder / "baseline"
        subprocess.run(["cc", "-O2", "-o", self.baseline, ROOT / "tests/bench/baseline.c", "-lm"],
                       check=True)

    def agree(self, variant, name, counts, games):
        for players in counts:
            with self.subTest(variant=variant, players=players):
                report = self.simulate(variant, players, games)
                played = report["games"]
                known = json.loads(subprocess.check_output(
                    [self.baseline, name, str(players), str(played)]))
                figures = {"moves": report["moves"]["mean"]}
                for number, seat in enumerate(report["seats"]):
                    figures[f"win.{number}"] = seat["win_rate"]
                    figures[f"score.{number}"] = seat["score"]["mean"]
                for figure, measured in figures.items():
                    mean, deviation = known[figure]
                    self.assert_mean(measured, mean, deviation * math.sqrt(2), played)

    def test_ouch(self):
        self.agree("ouch/standard", "ouch", range(2, 6), 30000)
        self.agree("ouch/kids", "ouch-kids", range(2, 6), 30000)

    def test_wellmess(self):
        self.agree("wellmess/beginner", "wellmess", range(2, 5), 3000)
        self.agree("wellmess/advanced", "wellmess-advanced", range(2, 5), 3000)

    def test_hearts(self):
        self.agree("hearts/one-deal", "hearts", [4], 20000)


def leduc_value(size=2, staked=(1, 1), seat=0, raises=0, turns=0):
    """The first seat's mean gain under random play. Random bets ignore the cards, so a showdown
    is worth nothing on average and only folds count."""
    owed = staked[1 - seat] - staked[seat]
    if turns >= 2 and owed == 0:
        return leduc_value(4, staked) if size == 2 else Fraction(0)

    def after_paying(chips, raised):
        stakes = tuple(s + chips * (i == seat) for i, s in enumerate(staked))
        return leduc_value(size, stakes, 1 - seat, raises + raised, turns + 1)

    outcomes = [after_paying(owed, 0)]
    if owed:
        outcomes.append(Fraction(staked[1] if seat else -staked[0]))
    if raises < 2:
        outcomes.append(after_paying(owed + size, 1))
    return sum(outcomes) / len(outcomes)


def cribbage_rank_points(ranks):
    """Fifteens, pairs and runs among five ranks."""
    held = Counter(ranks)
    fifteens = sum(sum(min(rank, 10) for rank in some) == 15
                   for n in range(2, 6) for some in itertools.combinations(ranks, n))
    runs = (n * sum(math.prod(held[low + i] for i in range(n)) for low in range(1, 12))
            for n in (5, 4, 3))
    return 2 * fifteens + sum(n * (n - 1) for n in held.values()) + next(filter(None, runs), 0)


def mean_cribbage_hand():
    by_rank = sum(
        cribbage_rank_points(ranks) * math.prod(math.comb(4, n) for n in Counter(ranks).values())
        for ranks in itertools.combinations_with_replacement(range(1, 14), 5))
    flush = Fraction(4 * math.comb(13, 4), math.comb(52, 4)) * (4 + Fraction(9, 48))
    nob = Fraction(48, 52) * Fraction(4, 51)
    return Fraction(by_rank, math.comb(52, 5)) + flush + nob


class KnownFigures(FigureTest):
    def test_kuhn_poker_has_the_values_of_openspiels_game_trees(self):
        self.assert_scores(self.simulate("kuhn-poker/standard", 2, 400000), [0.125, -0.125], 1.5)
        self.assert_scores(self.simulate("kuhn-poker/standard", 3, 400000),
                           [0.234375, -0.046875, -0.1875], 2.2)

    def test_leduc_poker_has_the_value_of_its_betting_tree(self):
        value = leduc_value()
        self.assertEqual(value, Fraction(-5, 64))
        self.assert_scores(self.simulate("leduc-poker/standard", 2, 800000), [value, -value], 4.6)

    def test_the_moon_is_shot_as_often_as_in_openspiel(self):
        self.assert_share(self.simulate("hearts/one-deal", 4, 60000), "moon_shot", 0.0108)

    def test_matching_the_prize_beats_random_goofspiel_by_28(self):
        # A bid of n beats a random card n - 1 times in 13, and loses to it 13 - n times.
        expected = [sum(n * (n - 1) for n in range(1, 14)) / 13,
                    sum(n * (13 - n) for n in range(1, 14)) / 13]
        self.assertEqual(expected[0] - expected[1], 28)
        report = self.simulate("goofspiel/standard", 2, 10000, "--bots", "matcher,random")
        self.assert_scores(report, expected, 12)

    def test_a_cribbage_hand_is_worth_its_exact_mean(self):
        mean = mean_cribbage_hand()
        self.assertAlmostEqual(float(mean), 4.7692, places=4)
        probe = self.house_rule("cribbage/standard", """
rules:
  play: |
    shuffle(pile)
    deal(pile, starter, 1)
    for p in players:
      deal(pile, p.hand, 4)
      p.points = worth(p.hand, false)
""")
        self.assert_scores(self.simulate(probe, 2, 60000), [mean, mean], 3.2)

    def test_blackjack_is_dealt_32_times_in_663(self):
        probe = self.house_rule("blackjack/standard", """
options: {rounds: 1}
measures:
  natural: is_blackjack(me.hands[0]) and not has_split(me)
""")
        self.assert_share(self.simulate(probe, 1, 100000), "natural", 2 * (4 / 52) * (16 / 51))

    def test_one_first_battle_in_17_is_a_war(self):
        probe = self.house_rule("war/standard", """
rules:
  battle: |
    inherited()
    stop()
""")
        self.assert_share(self.simulate(probe, 2, 100000), "wars", 3 / 51)
