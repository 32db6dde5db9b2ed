"""`deckwright tune`."""

from toys import ToyTest

UNFAIR = """
options: {head_start: 9}
expect:
  fair: {players: 2, games: 4000, seat_gap: 0%..10%}
"""


class Tune(ToyTest):
    def test_the_tuned_file_passes_the_check_that_the_variant_failed(self):
        rule = self.house_rule(UNFAIR)
        self.deckwright("check", rule, status=1)
        found = self.json("tune", rule, "-o", "out/tuned.yaml")
        self.assertEqual((found["options"], found["verdict"]), ({"head_start": 0}, "holds"))
        self.assertNotEqual(found["seed"], found["fresh_seed"])
        self.assertEqual((self.folder / "out/tuned.yaml").read_text(),
                         "variant: House rule, tuned\nextends: ../rule.yaml\n"
                         "options:\n  head_start: 0\n")
        self.deckwright("check", "out/tuned.yaml")

    def test_a_wide_range_is_searched_and_the_least_change_wins(self):
        rule = self.house_rule("""
            options: {purse: {default: 0, range: 0..100000}}
            measures: {money: purse * keeps}
            expect:
              rich: {players: 1, games: 10, measures: {money: 70001..70100}}
            """)
        found = self.json("tune", rule)
        self.assertEqual((found["options"], found["swept"]), ({"purse": 35001}, False))
        self.assertLess(len(found["tried"]), 150)

    def test_card_counts(self):
        rule = self.house_rule("""
            expect:
              often: {players: 2, games: 3000, measures: {twelve_kept: 62%..72%}}
            """)
        found = self.json("tune", rule, "--cards", "n12=0..6", "-o", "tuned.yaml")
        self.assertEqual((found["cards"], found["swept"]), ({"n12": 3}, True))
        self.assertEqual(self.json("cards", "tuned.yaml")[-1]["count"], 3)
        self.deckwright("check", "tuned.yaml")

    def test_settings_that_break_the_game_are_passed_over(self):
        rule = self.house_rule("""
            options: {keeps: {default: 1, range: 1..9}}
            expect:
              long: {players: 1, games: 10, moves: 3..9}
            """)
        found = self.json("tune", rule, "--vary", "keeps")
        self.assertEqual(found["options"], {"keeps": 3})
        self.assertEqual(found["tried"][-1]["verdict"], "unplayable")

    def test_limits_that_cannot_be_met(self):
        rule = self.house_rule("expect: {long: {players: 2, games: 10, moves: 50..60}}")
        result = self.deckwright("tune", rule, "-o", "tuned.yaml", status=1)
        self.assertIn("The nearest is keeps=3", " ".join(result.stdout.split()))
        self.assertFalse((self.folder / "tuned.yaml").exists())

    def test_limits_that_are_met_already(self):
        rule = self.house_rule("expect: {short: {games: 10, moves: 1..60}}")
        self.assertIn("already meets every limit", self.deckwright("tune", rule).stdout)

    def test_a_test_that_the_new_values_break_is_mentioned(self):
        rule = self.house_rule(UNFAIR + "tests: {nine: {players: 2, do: assert head_start == 9}}")
        self.assertIn('"nine" fails', self.deckwright("tune", rule, "--vary",
                                                      "head_start=0,5").stderr)

    def test_the_same_on_any_number_of_threads(self):
        rule = self.house_rule(UNFAIR)
        self.assertEqual(*(self.json("tune", rule, "--tries", 20, "--games", 500, "--jobs", jobs)
                           for jobs in (1, 3)))

    def test_wrong_calls(self):
        self.assertIn("no `expect`", self.deckwright("tune", "keep.yaml", status=1).stderr)
        rule = self.house_rule(UNFAIR)
        self.deckwright("tune", rule, "-o", rule, status=1)
        for flag, value, words in (("--vary", "keps", "`keeps`"), ("--vary", "keeps=0..2", "1"),
                                   ("--vary", "keeps=3..1", "lower"), ("--cards", "n13", "id"),
                                   ("--cards", "n1=x", "whole number"),
                                   ("--expect", "far", "fair")):
            with self.subTest(value):
                self.assertIn(words, self.deckwright("tune", rule, flag, value, status=2).stderr)
