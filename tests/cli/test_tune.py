"""`deckwright tune`."""

from toys import ToyTest, kinds

UNFAIR = """
options: {head_start: 9}
expect:
  fair: {players: 2, games: 4000, seat_gap: 0%..10%}
"""


class TuneTest(ToyTest):
    def deckwright(self, *arguments, **named):
        """With a cache of its own; and unless a test asks for more, with the least training."""
        if arguments[0] == "tune" and "--effort" not in arguments:
            arguments += ("--effort", "0.001")
        return super().deckwright(*arguments, **named,
                                  env={"XDG_CACHE_HOME": str(self.folder / "cache")})


class Tune(TuneTest):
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
                                   ("--expect", "far", "fair"), ("--effort", "-1", "from 0"),
                                   ("--effort", "some", "0.1")):
            with self.subTest(value):
                self.assertIn(words, self.deckwright("tune", rule, flag, value, status=2).stderr)


class GoodPlayers(TuneTest):
    def race(self, expect):
        """Each seat names one of four numbers, and a die is added. The first seat has the best
        number but three bad ones, so it is behind at random and ahead with good play."""
        return self.house_rule(f"""
            players: 2
            options: {{edge: {{default: 0, range: -3..3}}}}
            state: {{named: {{per: player, start: 0}}, luck: 0}}
            rules:
              play: |
                for p in players:
                  p.named = choose([-8, -8, -8, 7] if p.seat == 0 else [1, 2, 3, 4], by=p)
                luck = roll(20) - 10
            score:
              cards: me.named + 0 * keeps + head_start
              bonus: luck + 3 * edge if me.seat == 0 else 0
            measures: {{best: "players[0].named == 7", edge: edge}}
            expect: {{goal: {expect}}}
            """)

    def tune(self, rule, *more, **named):
        return self.json("tune", rule, "--vary", "edge", "--effort", "0.01", *more, **named)

    def test_help_for_a_seat_that_only_beginners_misplay_is_warned_of(self):
        rule = self.race("{seat_gap: 0%..10%}")
        found = self.tune(rule, "-o", "tuned.yaml")
        self.assertEqual((found["verdict"], found["options"]), ("holds", {"edge": 2}))
        self.assertEqual([(each["kind"], each["tone"]) for each in found["findings"]],
                         [("harm", "warning"), ("met", "note")])
        gap = found["good_players"]["limits"][-1]
        # With the best numbers, 13½ throws of 20 win without the edge, and 19½ with it.
        self.assert_within(gap["after"]["ci"], 0.95)
        self.assertLess(gap["before"]["ci"][1], 0.6)
        self.assertTrue(gap["harm"] and found["good_players"]["harm"])
        self.assertIn("does harm", (self.folder / "tuned.yaml").read_text())
        self.deckwright("check", "tuned.yaml")
        said = self.deckwright("tune", rule, "--vary", "edge", "--effort", "0.01").stdout
        self.assertIn("does harm with good ones (expert:0.01)", " ".join(said.split()))

    def test_an_answer_that_suits_all_is_not(self):
        found = self.tune(self.race("{measures: {edge: 1..1}}"))
        self.assertEqual((kinds(found), found["good_players"]["harm"]), (["met", "no-harm"], False))

    def test_a_limit_that_good_players_miss_anyway_is_no_harm(self):
        found = self.tune(self.race("{measures: {edge: 1..1, best: 0%..30%}}"))
        self.assertEqual((kinds(found), found["good_players"]["harm"]),
                         (["fails-for-good-players", "met"], False))

    def test_an_answer_under_which_good_play_never_ends_is_harm(self):
        rule = self.house_rule("""
            players: 1
            options: {edge: {default: 0, range: 0..1}}
            state: {coins: 0}
            rules:
              play: |
                while choose([1, 0], "More?") == 1 and (edge == 1 or coins < 3):
                  coins += 1
            score: {cards: coins + head_start + keeps}
            play_for: score
            measures: {edge: edge}
            expect: {goal: {games: 100, measures: {edge: 1..1}}}
            """)
        found = self.tune(rule)
        self.assertEqual((found["options"], kinds(found)[0]), ({"edge": 1}, "harm"))
        self.assertIn("unfinished", found["findings"][0]["text"])

    def test_an_effort_of_nothing_trains_nobody(self):
        found = self.json("tune", self.race("{seat_gap: 0%..10%}"), "--vary", "edge", "--effort", 0)
        self.assertEqual((kinds(found), found["good_players"]), (["met"], None))
        self.assertFalse((self.folder / "cache").exists())

    def test_only_finalists_are_trained_for(self):
        rule = self.race("{bots: 'expert:0.01', games: 2000, seat_gap: 0%..12%}")
        found = self.json("tune", rule, "--vary", "edge", "--vary", "head_start=0..9")
        self.assertEqual((found["options"], found["verdict"]), ({"edge": -1}, "holds"))
        self.assertEqual((len(found["tried"]), found["stand_in"], found["good_players"]),
                         (70, "greedy", None))
        trained = [path for path in (self.folder / "cache").rglob("*") if path.is_file()]
        self.assertTrue(2 <= len(trained) <= 7, trained)
