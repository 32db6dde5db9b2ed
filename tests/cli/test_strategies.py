"""Strategies that mix with `chance`, and that rate the items of a `choose`."""

import textwrap

from harness import CommandTest

DECK = """
    deck: Four
    cards: [{id: "c{n}", each: {n: 1..4}}]
    """
TABLE = """
variant: Test
deck: deck.yaml
zones:
  pile: {see: all}
state:
  points: {per: player, start: 0}
  luck: 0
score: {points: me.points}
measures: {luck: luck}
"""
BETTING = """
players: 1
choices:
  turn:
    bet: {do: me.points += 1}
    fold: {text: Fold}
"""


class StrategyTest(CommandTest):
    def game(self, *parts):
        self.write("deck.yaml", DECK)
        self.write("game.yaml", TABLE + "".join(map(textwrap.dedent, parts)))

    def sim(self, *more, games=50, variant="game.yaml"):
        return self.json("sim", variant, "--bots", "plan", "--games", games, *more)

    def scores(self, *more, **named):
        return [seat["score"]["mean"] for seat in self.sim(*more, **named)["seats"]]


class Mixing(StrategyTest):
    def betting(self, formula, play="ask(turn)", rules=""):
        self.game(BETTING, f"rules:\n  play: {play}\n  {rules}\n",
                  f"bots:\n  plan:\n    turn.bet: {formula}\n")

    def test_chance_is_true_so_often(self):
        for percent in (0, 1, 30, 100):
            with self.subTest(percent):
                self.betting(f"1 if chance({percent}) else -1")
                rate = percent / 100
                self.assertAlmostEqual(self.scores(games=20000)[0], rate,
                                       delta=4 * (rate * (1 - rate) / 20000) ** 0.5)

    def test_every_call_and_every_decision_draws_afresh(self):
        self.betting("1 if bluffs() and bluffs() else -1", rules="bluffs: chance(50)",
                     play="|\n    for _ in range(8):\n      ask(turn)")
        score = self.sim(games=4000)["seats"][0]["score"]
        self.assertAlmostEqual(score["mean"], 2, delta=0.08)
        self.assertAlmostEqual(score["sd"], (8 * 0.25 * 0.75) ** 0.5, delta=0.06)

    def test_a_loop_over_cards_draws_for_each(self):
        self.betting("1 if count(c for c in pile if (c.n > 0) == chance(50)) == 2 else -1")
        self.assertAlmostEqual(self.scores(games=8000)[0], 6 / 16, delta=0.025)

    def test_the_dice_fall_as_they_did_and_tell_the_bot_nothing(self):
        play = "|\n    ask(turn)\n    luck = roll(100)\n    me.points *= 1 if luck <= 50 else -1"
        self.betting("1", play=play)
        steady = self.sim(games=4000)
        self.betting("1 if chance(50) else -1", play=play)
        mixed = self.sim(games=4000)
        self.assertEqual(mixed["measures"], steady["measures"])
        self.assertAlmostEqual(mixed["seats"][0]["score"]["mean"], 0, delta=0.05)

    def test_the_same_on_any_number_of_threads(self):
        self.betting("1 if chance(30) else -1")
        self.assertEqual(*(self.sim("--jobs", jobs, games=3000) for jobs in (1, 3)))

    def test_a_fault_behind_a_chance_is_reported(self):
        self.betting("1 // luck if chance(30) else 1")
        result = self.deckwright("sim", "game.yaml", "--bots", "plan", status=1)
        self.assertIn("1 // luck", result.stderr)

    def test_names_of_the_designer_come_first(self):
        self.betting("1", rules="chance(n): n * 2",
                     play="|\n    ask(turn)\n    chance = 3\n    me.points = chance(chance)")
        self.assertEqual(self.scores(), [6])


class Choosing(StrategyTest):
    def choosing(self, play, rating, players=1):
        block = textwrap.indent(textwrap.dedent(play), "    ")
        self.game(f"players: {players}\nrules:\n  play: |\n{block}\n",
                  f"bots:\n  plan:\n    {rating}\n")

    def test_every_choose_with_the_prompt_is_rated_and_no_other(self):
        self.choosing("""
            me.points = choose(pile, "Take one. Any").n
            me.points += 10 * choose([c for c in pile if c.n > 1], "Take one. Any").n
            luck = choose([0, 1], "Toss")
            """, '"choose: Take one. Any": -item.n')
        report = self.sim(games=400)
        self.assertEqual(report["seats"][0]["score"]["mean"], 21)
        self.assertAlmostEqual(report["measures"]["luck"]["mean"], 0.5, delta=0.1)

    def test_items_may_be_lists_texts_and_pairs(self):
        for play, formula, points in (
                ('sum(c.n for c in choose(subsets(pile, min=2, max=3), "Pick"))',
                 "-abs(sum(c.n for c in item) - 8)", 8),
                ('5 if choose(["up", "down"], "Pick") == "down" else 1', 'item == "down"', 5),
                ('choose([(1, 7), (2, 3)], "Pick")[0]', "item[1]", 1)):
            with self.subTest(formula):
                self.choosing(f"me.points = {play}", f'"choose: Pick": {formula}')
                self.assertEqual(self.scores(), [points])

    def test_declining_is_worth_nothing(self):
        for formula, points in (("-item", 9), ("item - 2", 3)):
            self.choosing("""
                n = choose([1, 2, 3], "Pay", optional=true)
                me.points = 9 if n == none else n
                """, f'"choose: Pay": {formula}')
            self.assertEqual(self.scores(), [points])

    def test_me_is_whoever_chooses_and_only_meanwhile(self):
        self.choosing("""
            n = choose(range(5), "Name", by=me.next)
            me.points = n
            """, '"choose: Name": -abs(item - 3 * me.seat)', players=2)
        self.assertEqual(self.scores(), [3, 0])
        self.deckwright("check", "game.yaml")

    def test_a_prompt_with_holes_or_none_at_all(self):
        self.choosing('me.points = choose([1, 2], "Beat {luck}") + choose([10, 20])',
                      '"choose: Beat {luck}": item\n    "choose: choose": -item')
        self.assertEqual(self.scores(), [12])

    def test_a_translation_changes_nothing(self):
        self.choosing('me.points = choose(range(100), "Pick")', '"choose: Pick": item')
        self.write("ca.yaml", "extends: game.yaml\ntranslations: {ca: {texts: {Pick: Tria}}}\n")
        told = self.deckwright("replay", "ca.yaml", "--bots", "plan", "--lang", "ca").stdout
        self.assertRegex(told, r"Tria.*99")

    def test_it_falls_away_with_its_card_or_its_rule(self):
        self.write("deck.yaml", """
            fields: {effect: {type: rule, optional: true}}
            cards: [{id: plain}, {id: gift, effect: give()}]
            """)
        self.write("game.yaml", TABLE + textwrap.dedent("""
            players: 1
            rules:
              play: pile.top.effect()
              give: me.points = choose([1, 2], "Pick")
            intended: ["choose: Pick"]
            bots: {plan: {"choose: Pick": item}}
            """))
        self.write("rule.yaml", "extends: game.yaml\nrules: {give: me.points = 7}\n")
        self.assertEqual((self.scores(), self.scores("--set", "gift.count=0"),
                          self.scores(variant="rule.yaml")), ([2], [0], [7]))
