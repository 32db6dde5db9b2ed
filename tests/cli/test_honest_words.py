"""What the sentences of `sim`, `merge` and `compare` may and may not say."""

import csv
import json
import re

from harness import CommandTest
from toys import LOSING_DECK, LOSING_GAME, ToyTest, kinds


def text_of(report, kind):
    return next(finding["text"] for finding in report["findings"] if finding["kind"] == kind)


class Cards(CommandTest):
    def test_a_fine_card_in_a_losing_deck_is_not_called_weak(self):
        self.write("deck.yaml", LOSING_DECK)
        self.write("game.yaml", LOSING_GAME)
        for form in ("text", "markdown", "html"):
            said = self.deckwright("sim", "game.yaml", "--format", form).stdout
            self.assertNotRegex(re.sub(r"<style>.*</style>|<[^>]*>", "", said, flags=re.S),
                                r"\b(weak|strong)\b")
        rows = csv.DictReader(
            self.deckwright("sim", "game.yaml", "--format", "csv").stdout.splitlines())
        marks = {row["row"]: row["text"] for row in rows if row["column"] == "Outlier"}
        self.assertEqual((marks["Hero"], marks["Dud 1"]), ("mixed", "weak"))
        said = text_of(self.json("sim", "game.yaml"), "card-outliers")
        self.assertEqual(re.findall(r"[^.]*Hero[^.]*", said),
                         [" For Hero, holding and picking point opposite ways"])

    def dragon(self, play, effect):
        """How often the player for whom the Dragon is picked wins. It wins for whoever has it."""
        self.write("deck.yaml", """
            cards: [{id: dragon, power: 9}, {id: "imp-{n}", power: 0, each: {n: 1..9}}]
            """)
        self.write("game.yaml", f"""
            deck: deck.yaml
            players: 2
            zones: {{pile: {{see: none}}, field: {{per: player}}}}
            rules:
              play: |
                shuffle(pile)
                for p in players:
                  deal(pile, p.field, 5)
                {play}
            choices:
              turn:
                aim: {{pick: target in me.next.field{effect}}}
            score: {{power: sum(c.power for c in me.field)}}
            """)
        dragon = self.json("sim", "game.yaml")["cards"][0]
        self.assertGreater(dragon["chosen"], 0.05)
        return dragon["chosen_by_winner"]

    def test_a_picked_card_counts_for_the_player_who_then_has_it(self):
        for play in ("ask(turn)", "ask(turn, by=players)"):
            for effect in ("", ', do: "move(target, me.field)"'):
                with self.subTest(play + effect):
                    self.assertEqual(self.dragon(play, effect), 1)

    def test_each_sentence_has_one_kind_of_figure(self):
        # A gem is dealt and never picked; a dud is picked and never held.
        self.write("deck.yaml", """
            cards:
              - {id: "gem{n}", each: {n: 1..2}, worth: 9, dealt: true}
              - {id: "rock{n}", each: {n: 1..8}, worth: 0, dealt: true}
              - {id: "dud{n}", each: {n: 1..2}, worth: -9, dealt: false}
              - {id: "leaf{n}", each: {n: 1..8}, worth: 0, dealt: false}
            """)
        self.write("game.yaml", """
            deck: deck.yaml
            players: 2
            zones: {shop: {}, pile: {see: none}, hand: {per: player}}
            state: {points: {per: player, start: 0}}
            rules:
              play: |
                move([c for c in shop if c.dealt], pile)
                shuffle(pile)
                for p in players:
                  deal(pile, p.hand)
                  p.points = p.hand.top.worth + choose(shop, "Name one", by=p).worth
            score: {points: me.points}
            """)
        said = text_of(self.json("sim", "game.yaml"), "card-outliers")
        sentences = re.split(r"(?<=\.) (?=[A-Z])", said)
        self.assertEqual(sum("gem" in each for each in sentences), 2)
        self.assertEqual(sum("dud" in each for each in sentences), 2)
        for each in sentences:
            self.assertEqual(("gem" in each, "dud" in each), ("hold" in each, "pick" in each))


class WhosePlay(ToyTest):
    def test_every_finding_names_its_players(self):
        rule = self.house_rule("options: {head_start: 3}")
        for bots, words in (("random", "random"), ("greedy", "greedy"),
                            ("greedy,random", "greedy.*random")):
            report = self.json("sim", rule, "-p", 2, "--bots", bots, "--rotate", "--games", 1000)
            self.assertGreater(len(report["findings"]), 1)
            for finding in report["findings"]:
                self.assertRegex(finding["text"], words)
        report = self.json("compare", "keep.yaml", rule, "-p", 2, "--bots", "greedy", "-n", 400)
        self.assertIn("with greedy players", text_of(report, "real-change"))

    def test_reports_point_to_balance(self):
        self.deckwright("sim", "keep.yaml", "-n", 9, "--shard", "1/1", "-o", "1.json")
        for call in (("sim", "keep.yaml", "-n", 9), ("merge", "1.json"),
                     ("compare", "keep.yaml", "--set", "keeps=1", "-n", 9)):
            self.assertIn("`deckwright balance`", " ".join(self.deckwright(*call).stdout.split()))


class Points(ToyTest):
    def gamble(self, more="play_for: score", name="rule.yaml"):
        """The first seat takes 1 from the second in 9 games of 10, and else gives it `loss`."""
        return self.house_rule(f"""
            players: 2
            options: {{loss: 19}}
            state: {{won: 0}}
            rules:
              play: |
                inherited()
                won = 1 if roll(10) > 1 else -loss
            score: {{cards: 0 * keeps, bonus: won if me.seat == 0 else -won}}
            {more}
            """, name)

    def test_who_gains_counts_and_not_who_has_most(self):
        self.assertRegex(text_of(self.json("sim", self.gamble("")), "seats-uneven"),
                         "first seat wins (89|90)")
        report = self.json("sim", self.gamble())
        found = re.search(r"second seat gains (\S+) points a game \((\S+) to (\S+)\) and the first "
                          r"loses \1", text_of(report, "seats-uneven"))
        # The gain is 1 on average, with a standard deviation of 6 in each of 10,000 games.
        self.assertAlmostEqual(float(found[1]), 1, delta=4 * 6 / 100)
        self.assertAlmostEqual(float(found[3]) - float(found[2]), 2 * 1.96 * 6 / 100, delta=0.02)
        self.assertNotRegex(json.dumps(report["findings"]), "wins|tie|lead")
        self.assertGreater(report["seats"][0]["win_rate"], 0.88)

    def test_where_the_lowest_wins(self):
        report = self.json("sim", self.gamble("play_for: score\n            winner: lowest"))
        self.assertIn("the first seat scores -", text_of(report, "seats-uneven"))

    def test_a_fair_gamble_gets_no_finding_against_it(self):
        rule = self.gamble()
        found = [kinds(self.json("sim", rule, "--set", "loss=9", "--seed", seed, "--games", 2000))
                 for seed in range(30)]
        self.assertLessEqual(sum("seats-uneven" in each for each in found), 1)
        self.assertIn("seats-even", kinds(self.json("sim", rule, "--set", "loss=9", "-n", 50000)))

    def test_luck_that_the_seats_share_hides_no_gap(self):
        rule = self.house_rule("""
            state: {pot: 0}
            rules: {play: pot = roll(1000)}
            score: {cards: pot, bonus: 1 - me.seat}
            play_for: score
            """)
        self.assertEqual(kinds(self.json("sim", rule, "-p", 2, "-n", 400))[:2],
                         ["mean-score", "seats-uneven"])

    def test_bots_are_compared_by_points_wherever_they_sit(self):
        rule = self.house_rule("play_for: score")
        report = self.json("sim", rule, "-p", 2, "--bots", "random,greedy", "--rotate", "-n", 2000,
                           "--skill", "--skill-games", 100)
        # Any two of three cards from 1..12 make 13 on average, and the best two 16.25.
        self.assert_within(report["bots"][0]["score"]["ci"], 13)
        self.assert_within(report["bots"][1]["score"]["ci"], 16.25)
        self.assertRegex(text_of(report, "bots-differ"), r"greedy gains 16\.\d points a game")
        self.assertIn("greedy scores", text_of(report, "skill"))

    def test_shards_give_the_same_words(self):
        run = ("sim", self.gamble(), "--games", 3000)
        for index in (1, 2):
            self.deckwright(*run, "--shard", f"{index}/2", "-o", f"{index}.json")
        self.assertEqual(self.json("merge", "1.json", "2.json"), self.json(*run))

    def test_a_shard_from_before_the_key_merges_and_speaks_of_wins(self):
        for index, more in ((1, "play_for: score"), (2, "")):
            self.deckwright("sim", self.gamble(more), "--shard", f"{index}/2", "-o",
                            f"{index}.json")
        for order in (("1.json", "2.json"), ("2.json", "1.json")):
            self.assertEqual(self.json("merge", *order), self.json("sim", "rule.yaml"))

    def test_compare_speaks_of_points(self):
        report = self.json("compare", self.gamble(), "--set", "loss=-1")
        self.assertIn("score of seat 1 from", text_of(report, "real-change"))
        self.assertNotIn("win rate", text_of(report, "real-change"))
        self.assertTrue(report["runs"][0]["figures"]["win_rate.1"][1]["real"])
