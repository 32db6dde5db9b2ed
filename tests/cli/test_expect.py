"""The limits in `expect`, as `check` judges them."""

import math
import re
from statistics import NormalDist

from toys import OUCH, ToyTest


class Expect(ToyTest):
    def judge(self, entry, rules="", status=0):
        rule = self.house_rule(f"{rules}\nexpect:\n  goal: {{{entry}}}")
        found = self.json("check", rule, status=status)["diagnostics"]
        return [finding for finding in found if finding["severity"] != "note"]

    def codes(self, *arguments, **options):
        return [finding["code"] for finding in self.judge(*arguments, **options)]

    def test_limits_that_hold(self):
        self.assertEqual(self.codes(
            "players: 2, games: 4000, seat_gap: 0%..9%, moves: 4..4, ties: 0%..12%, "
            "win_rate: 45%..55%, score: 12..14, measures: {twelve_kept: 25%..40%}"), [])

    def test_each_figure_can_fail(self):
        for limit in ("seat_gap: 30%..50%", "moves: 5..9", "ties: 50%..60%", "win_rate: 0%..9%",
                      "score: 0..9", "measures: {twelve_kept: 0%..9%}", "unfinished: 50%..60%"):
            with self.subTest(limit):
                self.assertEqual(set(self.codes(f"players: 2, games: 500, {limit}", status=1)),
                                 {"expect-failed"})

    def test_the_seat_gaps_interval_is_corrected_for_the_pairs(self):
        # The first of three seats wins with a chance of a half, and the others never.
        rules = ("state: {coin: 0}\nrules: {play: coin = roll(2)}\n"
                 "wins: me.seat == 0 and coin == 1")
        found = self.judge("players: 3, games: 400, seat_gap: 0%..1%", rules, status=1)
        failure, = (finding for finding in found if finding["code"] == "expect-failed")
        gap, low, high = map(float, re.findall(r"(\d+\.\d+)%", failure["message"]))
        reach = NormalDist().inv_cdf(1 - 0.01 / 2 / 3) * math.sqrt(gap * (100 - gap) / 399)
        self.assertAlmostEqual(low, gap - reach, delta=0.11)
        self.assertAlmostEqual(high, gap + reach, delta=0.11)
        self.assertEqual(failure["line"], 7)

    def test_a_straddled_bound_says_how_many_games_settle_it(self):
        entry = "players: 2, games: {}, measures: {{twelve_kept: 0%..40%}}"
        warning, = self.judge(entry.format(150))
        self.assertEqual((warning["code"], warning["severity"]), ("expect-unsettled", "warning"))
        games = re.search(r"about (\d+) games", warning["message"]).group(1)
        self.assertEqual(self.judge(entry.format(games)), [])

    def test_unfinished_games_fail_unless_allowed(self):
        rules = ("rules:\n  play: |\n    while roll(1000) == 1 or stuck:\n      stuck = true\n"
                 "      choose([1], \"Again\")\n    inherited()\nstate: {stuck: false}")
        entry = "players: 2, games: 8000, moves: 1..9"
        self.assertIn("expect-unfinished", self.codes(entry, rules, status=1))
        self.assertNotIn("expect-unfinished", self.codes(entry + ", unfinished: 0%..1%", rules))

    def test_bots_and_options(self):
        self.assertEqual(self.codes("players: 2, games: 500, bots: [greedy, random], "
                                    "options: {keeps: 1}, moves: 2..2, seat_gap: 20%..100%"), [])
        self.assertEqual(self.codes("bots: gredy, moves: 1..9", status=1), ["bad-bots"])
        self.assertEqual(self.codes("players: 3, bots: [greedy, random], moves: 1..9", status=1),
                         ["bad-bots"])

    def test_a_measure_that_no_game_has(self):
        self.assertEqual(self.codes("players: 2, games: 50, measures: {never: 0..1}",
                                    "measures: {never: 1 if keeps > 5 else none}", status=1),
                         ["expect-no-figure"])

    def test_too_much_work_is_refused_at_once(self):
        for bot, cure in ("greedy", "at most"), ("search:1000000", "far fewer games"):
            self.write("long.yaml", f"""
                variant: Long
                extends: {OUCH}
                expect:
                  seats are fair: {{games: 1000000, bots: "{bot}", moves: 1..99}}
                """)
            told = self.deckwright("check", "long.yaml", status=1).stdout
            self.assertIn("[expect-too-long]", told)
            self.assertIn(f"ask for {cure}", told)
        self.write("long.yaml", f"""
            extends: {OUCH}
            expect: {{fair: {{games: 2, players: 2, bots: "search:1000000", moves: 1..99}}}}
            """)
        self.assertRegex(self.deckwright("check", "long.yaml", status=1).stdout,
                         r"expect-too-long.*30,000,000")
